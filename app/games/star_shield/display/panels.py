"""The regions beside and over the board, which `panels.html` draws."""

from collections.abc import Hashable, Iterator

from app.engine.drawing import Region
from app.engine.parts import hero_sheets, part
from app.games.star_shield.data.heroes import ROLE_BY_ID
from app.games.star_shield.display import preview, quest, sheets, tracks, tray
from app.games.star_shield.state import Hero
from app.games.star_shield.view import View


def _region(name: str, shows: Hashable) -> Region:
    return Region(name, name, shows)


def _sheet(whose: str, sheet: sheets.Sheet) -> Iterator[Region]:
    yield Region(f"strength-{whose}", "strength", sheet.strength)
    yield Region(f"willpower-{whose}", "willpower", sheet.willpower)
    yield Region(f"dice-{whose}", "battle_dice", sheet.dice)
    yield Region(f"gold-{whose}", "gold", sheet.purse)
    yield Region(f"small-{whose}", "slots", sheet.small)
    yield Region(f"others-{whose}", "slots", sheet.others)


def _listed_sheet(view: View, hero: Hero) -> Iterator[Region]:
    return _sheet(str(hero.seat), sheets.sheet(hero))


def _own_sheet(view: View, hero: Hero) -> Iterator[Region]:
    yield _region("own_portrait", ROLE_BY_ID[hero.role])
    yield from _sheet("own", sheets.sheet(hero))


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
    yield _region("goals", quest.shown_goals(view, forecast))
    yield _region("preview_note", preview.note(view, forecast))


def _events(view: View) -> Iterator[Region]:
    events = quest.events(view)
    yield _region("events", events)
    yield _region("event_cards", quest.EventCards(view.day, events))


def _start_cards(view: View) -> Iterator[Region]:
    yield _region("start_cards", quest.start_cards(view))


def _tray(view: View) -> Iterator[Region]:
    yield _region("loose_dice", tray.loose_dice(view))
    yield _region("score", tray.score(view))
    for index, row in enumerate(tray.rows(view)):
        yield Region(f"fighter-{index}", "fighter", row.fighter)
        yield Region(f"roll-{index}", "roll", row.roll)


PARTS = (
    *hero_sheets(lambda view: view.heroes, _listed_sheet, _own_sheet),
    *map(part, (_hours, _sunrise, _legend, _goals, _events, _start_cards, _tray)),
)
