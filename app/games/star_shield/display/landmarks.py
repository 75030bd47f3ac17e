"""What is fixed to the map but changes: fog, wells, bridges and the golden shields."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from app.engine.drawing import Point
from app.games.star_shield.data import board
from app.games.star_shield.data.board import Space
from app.games.star_shield.data.figures import WOLF
from app.games.star_shield.display.layout import Piece
from app.games.star_shield.display.scenery.geometry import BRIDGES, FIELDS, Bridge
from app.games.star_shield.view import View
from app.text.messages import Term

FIGURE_REACH = Point(50, 60)
THREAT_REACH = Point(84, 145)
"""How far to the side of a figure, and how far above its place, a number is hidden."""
BASE_DEPTH = 40


class Mist(Struct, frozen=True):
    space: Space
    at: Point
    face: Term | None


class Well(Struct, frozen=True):
    space: Space
    at: Point
    water: str


class Number(Struct, frozen=True):
    space: Space
    at: Point


def fog(view: View) -> tuple[Mist, ...]:
    return tuple(
        Mist(token.space, FIELDS[token.space].at, token.face.term if token.face else None)
        for token in view.fog
    )


def wells(view: View) -> tuple[Well, ...]:
    def water(space: Space) -> str:
        if space not in view.wells:
            return "dry"
        return "empty" if space in view.empty_wells else "full"

    return tuple(
        Well(space, at, water(space)) for space in board.WELLS if (at := FIELDS[space].landmark)
    )


def wrecks(view: View) -> tuple[Bridge, ...]:
    return tuple(BRIDGES[frozenset(ends)] for ends in board.BRIDGES[: view.broken_bridges])


def golden_shields(view: View) -> tuple[Term | None, ...]:
    """Who sits on each. None is a free one."""
    intruders = (*(kind.term for kind in view.on_shields), *[WOLF] * view.pack.on_shields)
    return (*intruders, *[None] * view.free_shields)


def numbers(pieces: Iterable[Piece]) -> tuple[Number, ...]:
    """Those that a crowd, a hero or a foe covers, which are printed again on top."""
    covered: set[Space] = set()
    for piece in pieces:
        if piece.scale < 1:
            covered.add(piece.space)
        if piece.at and (piece.drawing or piece.portrait):
            covered |= _behind(piece.at, THREAT_REACH if "great" in piece.style else FIGURE_REACH)
    return tuple(Number(space, FIELDS[space].label) for space in sorted(covered))


@lru_cache(maxsize=1024)
def _behind(feet: Point, reach: Point) -> frozenset[Space]:
    return frozenset(
        space
        for space, field in FIELDS.items()
        if abs(field.label.x - feet.x) < reach.x and -BASE_DEPTH < feet.y - field.label.y < reach.y
    )
