"""The regions on the board, which `pieces.html` draws."""

from collections.abc import Hashable, Iterator

from msgspec import Struct

from app.engine.drawing import Point, Region
from app.engine.parts import part, part_for_each
from app.engine.seats import Seat
from app.games.star_shield.data.board import Space
from app.games.star_shield.display import landmarks, pieces, preview, quest
from app.games.star_shield.display.layout import Piece
from app.games.star_shield.display.scenery.geometry import MAP
from app.games.star_shield.queries import foes
from app.games.star_shield.view import View

_SPACES = {str(field.number): field.at for field in MAP.fields}


class Focus(Struct, frozen=True):
    space: Space
    active: Seat
    """The style sheet lights this hero's halo, so no piece is redrawn when the turn passes."""


def spots(view: View) -> dict[str, Point]:
    """Offers point only at spaces."""
    return _SPACES


def _region(name: str, shows: Hashable) -> Region:
    return Region(name, name, shows, on_board=True)


def _standing(view: View, heroes: tuple[Piece, ...]) -> list[Region]:
    """They are worked out together, since pieces on one space make room for each other."""
    groups = pieces.on_the_map(view, heroes)
    return [Region(name, "pieces", group, on_board=True) for name, group in groups.items()]


def _focus(view: View) -> Iterator[Region]:
    foe = view.battle and foes.find(view, view.battle.foe)
    yield _region("focus", Focus(foe.spaces[0] if foe else view.hero.space, view.active))


def _landmarks(view: View) -> Iterator[Region]:
    yield _region("fog", landmarks.fog(view))
    yield _region("wells", landmarks.wells(view))
    yield _region("wrecks", landmarks.wrecks(view))
    yield _region("golden_shields", landmarks.golden_shields(view))


def _flags(view: View) -> Iterator[Region]:
    yield _region("flags", quest.flags(view))


def _preview(view: View, heroes_on: frozenset[Space]) -> Iterator[Region]:
    yield _region("preview", preview.preview(view, heroes_on))


# Something about a hero changes with nearly every move, so these are given only what they need.
PARTS = (
    part_for_each(lambda view: [pieces.heroes(view)], _standing),
    part_for_each(lambda view: [frozenset([hero.space for hero in view.heroes])], _preview),
    *map(part, (_focus, _landmarks, _flags)),
)
