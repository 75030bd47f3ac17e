"""What stands and lies on the board."""

from collections.abc import Iterator
from typing import NamedTuple

from app.engine.drawing import Point, Region
from app.games.talisman import faces
from app.games.talisman.faces import Face
from app.games.talisman.scenery import CENTRES
from app.games.talisman.view import View

REAPER = "reaper"
SPREAD = (
    (Point(46, 8),),
    (Point(-46, 10), Point(46, 10)),
    (Point(-52, 10), Point(0, 10), Point(52, 10)),
    (Point(-54, 4), Point(-18, 16), Point(18, 4), Point(54, 16)),
    (Point(-54, 16), Point(-27, -8), Point(0, 16), Point(27, -8), Point(54, 16)),
    (Point(-56, -14), Point(-6, -14), Point(44, -14), Point(-44, 20), Point(6, 20), Point(56, 20)),
    (
        *(Point(x, -16) for x in (-42, 0, 42)),
        *(Point(x, 20) for x in (-58, -20, 20, 58)),
    ),
)
"""Where the figures on one space stand, by how many they are. One alone leaves the picture free."""


class Pile(NamedTuple):
    space: str
    at: Point
    cards: tuple[Face, ...]
    """With the Spells that lie there."""
    gold: int


class Figure(NamedTuple):
    piece: str
    space: str
    at: Point
    icon: str = ""
    name: str = ""
    seat: int = 0
    active: bool = False
    text: str = ""


def regions(view: View) -> Iterator[Region]:
    # A region for each space: one new card must not send all the others again.
    for space in CENTRES:
        yield Region(f"lying-{space}", "pile", _pile(view, space), on_board=True)
    for character in view.characters:
        figure = None
        if character.alive and character.space:
            figure = Figure(
                character.piece,
                character.space,
                _stand(view, character.piece, character.space),
                character.term.icon,
                character.term.name,
                character.seat,
                active=character.seat == view.active,
            )
        yield Region(character.piece, "character", figure, on_board=True)
    reaper = None
    if view.reaper:
        at = _stand(view, REAPER, view.reaper)
        reaper = Figure(REAPER, view.reaper, at, text=faces.REAPER_CARD.text)
    yield Region(REAPER, "reaper", reaper, on_board=True)


def lying_on(view: View, space: str) -> tuple[Face, ...]:
    """In the order in which they are met."""
    spells = (faces.of_spell(lasting.spell) for lasting in view.lasting if lasting.space == space)
    cards = sorted(view.cards_on(space), key=lambda card: card.type.number)
    return (*spells, *map(faces.in_play, cards))


def _pile(view: View, space: str) -> Pile | None:
    cards, gold = lying_on(view, space), view.gold_lying.get(space, 0)
    return Pile(space, CENTRES[space], cards, gold) if cards or gold else None


def _stand(view: View, piece: str, space: str) -> Point:
    together = [other.piece for other in view.characters if other.alive and other.space == space]
    if view.reaper == space:
        together.append(REAPER)
    return CENTRES[space].shifted(SPREAD[len(together) - 1][together.index(piece)])
