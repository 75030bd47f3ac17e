"""The regions beside and over the board, which `panels.html` draws."""

from collections.abc import Hashable, Iterator

from app.engine.drawing import Region
from app.engine.parts import hero_sheets, part
from app.games.star_shield.data.heroes import ROLE_BY_ID
from app.games.star_shield.display import fight, preview, quest, sheets, tracks, tray
from app.games.star_shield.state import Hero
from app.games.star_shield.view import View


def _region(name: str, shows: Hashable) -> Region:
    return Region(name, name, shows)


def _stats(whose: str, sheet: sheets.Sheet) -> Iterator[Region]:
    yield Region(f"strength-{whose}", "strength", sheet.strength)
    yield Region(f"willpower-{whose}", "willpower", sheet.willpower)
    yield Region(f"dice-{whose}", "battle_dice", sheet.dice)
    yield Region(f"gold-{whose}", "gold", sheet.purse)


def _listed_sheet(view: View, hero: Hero) -> Iterator[Region]:
    sheet = sheets.sheet(hero)
    yield from _stats(str(hero.seat), sheet)
    yield Region(f"small-{hero.seat}", "slots", sheet.small)
    yield Region(f"others-{hero.seat}", "slots", sheet.others)


def _vitals(view: View, hero: Hero) -> Iterator[Region]:
    yield _region("own_portrait", ROLE_BY_ID[hero.role])
    yield _region("own_hour", None if hero.day_ended else hero.hour)
    yield from _stats("own", sheets.sheet(hero))


def _clock(view: View) -> Iterator[Region]:
    yield _region("clock", tracks.Clock(view.day, view.narrator, view.free_shields))


def _hours(view: View) -> Iterator[Region]:
    for hour in tracks.hours(view):
        yield Region(f"hour-{hour.number}", "hour", hour)


def _sunrise(view: View) -> Iterator[Region]:
    yield _region("sunrise", tracks.sunrise(view))


def _legend(view: View) -> Iterator[Region]:
    yield _region("day", view.day)
    yield _region("legend", tracks.legend(view))
    yield _region("stories", quest.stories(view))


def _goals(view: View) -> Iterator[Region]:
    forecast = preview.coming_sunrise(view)
    goals = quest.shown_goals(view, forecast)
    yield _region("goals", goals)
    yield _region("alarms", tuple(each.goal for each in goals if each.mood == "in-danger"))
    yield _region("preview_note", preview.note(view, forecast))


def _events(view: View) -> Iterator[Region]:
    yield _region("events", quest.events(view))
    yield _region("event_cards", quest.event_cards(view))


def _start_cards(view: View) -> Iterator[Region]:
    yield _region("start_cards", quest.start_cards(view))


def _dice(view: View) -> Iterator[Region]:
    yield _region("loose_dice", tray.loose_dice(view))
    yield _region("fight", fight.fight(view))


PARTS = (
    *hero_sheets(lambda view: view.heroes, _listed_sheet, _vitals),
    *map(part, (_clock, _hours, _sunrise, _legend, _goals, _events, _start_cards, _dice)),
)
