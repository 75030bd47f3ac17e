"""What is fixed to the map but changes: fog, wells, bridges and the golden shields."""

from msgspec import Struct

from app.engine.drawing import Point
from app.games.star_shield.data import board
from app.games.star_shield.data.board import Space
from app.games.star_shield.data.figures import WOLF
from app.games.star_shield.display.scenery.geometry import BRIDGES, FIELDS, Bridge
from app.games.star_shield.view import View
from app.text.messages import Term


class Mist(Struct, frozen=True):
    space: Space
    at: Point
    face: Term | None


class Well(Struct, frozen=True):
    space: Space
    at: Point
    water: str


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
