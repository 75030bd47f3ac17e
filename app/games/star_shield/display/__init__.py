"""A view, cut into the regions that `pieces.html` and `panels.html` draw."""

from collections.abc import Iterator

from app.engine.drawing import Point, Region
from app.games.star_shield.data.board import Space
from app.games.star_shield.display import landmarks, pieces, preview, quest, sheets, tracks, tray
from app.games.star_shield.rules import foes
from app.games.star_shield.rules.forecast import next_sunrise
from app.games.star_shield.scenery.geometry import MAP
from app.games.star_shield.view import View

_SPACES = {str(field.number): field.at for field in MAP.fields}


def spots(view: View) -> dict[str, Point]:
    standing = (piece for group in pieces.on_the_map(view).values() for piece in group)
    return _SPACES | {piece.name: piece.at for piece in standing if piece.name and piece.at}


def _focus(view: View) -> Space:
    foe = view.battle and foes.find(view, view.battle.foe)
    return foe.spaces[0] if foe else view.hero.space


def regions(view: View) -> Iterator[Region]:
    forecast = next_sunrise(view, view.crossed if view.sunrise else ())
    for name, group in pieces.on_the_map(view).items():
        yield Region(name, "pieces", group, on_board=True)
    on_board = {
        "fog": landmarks.fog(view),
        "wells": landmarks.wells(view),
        "wrecks": landmarks.wrecks(view),
        "golden_shields": landmarks.golden_shields(view),
        "flags": quest.flags(view),
        "preview": preview.preview(view, forecast),
        "focus": _focus(view),
    }
    yield from (Region(name, name, shows, on_board=True) for name, shows in on_board.items())

    for hero in view.heroes:
        yield Region(f"sheet-{hero.seat}", "sheet", sheets.sheet(hero))
    own = view.hero if view.active in view.seats or not view.seats else view.heroes[view.seats[0]]
    panels = {
        "own_sheet": sheets.sheet(own),
        "hours": tracks.hours(view),
        "sunrise": tracks.sunrise(view),
        "legend": tracks.legend(view),
        "day": view.day,
        "goals": quest.shown_goals(view, forecast),
        "events": quest.events(view),
        "chronicle": quest.chronicle(view),
        "start_cards": quest.start_cards(view),
        "preview_note": preview.note(view, forecast),
        "tray": tray.tray(view),
    }
    yield from (Region(name, name, shows) for name, shows in panels.items())
