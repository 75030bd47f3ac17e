"""What stands and lies on the board."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from app.engine.drawing import Point, Region
from app.engine.parts import part, part_for_each
from app.games.talisman.display import faces
from app.games.talisman.display.faces import Face
from app.games.talisman.display.scenery import CENTRES
from app.games.talisman.view import View
from app.text.messages import Term, Text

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


class Pile(Struct, frozen=True):
    space: str
    at: Point
    cards: tuple[Face, ...]
    """With the Spells that lie there."""
    gold: int


class Whereabouts(Struct, frozen=True):
    piece: str
    space: str = ""
    who: Term | None = None


class Figure(Struct, frozen=True):
    piece: str
    space: str
    at: Point
    icon: str = ""
    name: Text | None = None
    seat: int = 0
    active: bool = False


# A region for each space: one new card must not send all the others again.
_BARE = {space: Region(f"lying-{space}", "pile", None, on_board=True) for space in CENTRES}


def spots(view: View) -> dict[str, Point]:
    return CENTRES


def lying_on(view: View, space: str) -> tuple[Face, ...]:
    """In the order in which they are met."""
    spells = [faces.of_spell(lasting.spell) for lasting in view.lasting if lasting.space == space]
    cards = sorted(view.cards_on(space), key=lambda card: card.type.number)
    return (*spells, *map(faces.in_play, cards))


def _piles(view: View) -> Iterator[Region]:
    used = {*view.lying, *view.gold_lying, *(lasting.space for lasting in view.lasting)}
    for space, bare in _BARE.items():
        yield replace(bare, shows=_pile(view, space)) if space in used else bare


def _pile(view: View, space: str) -> Pile | None:
    cards, gold = lying_on(view, space), view.gold_lying.get(space, 0)
    return Pile(space, CENTRES[space], cards, gold) if cards or gold else None


def _whereabouts(view: View) -> list[list[Whereabouts]]:
    """All figures are drawn together, since those on one space make room for each other."""
    return [
        [
            Whereabouts(character.piece, character.space, character.term)
            if character.alive and character.space
            else Whereabouts(character.piece)
            for character in view.characters
        ]
    ]


def _figures(view: View, characters: list[Whereabouts]) -> Iterator[Region]:
    everyone = [*characters, Whereabouts(REAPER, view.reaper or "")]
    for seat, standing in enumerate(characters):
        figure = None
        if who := standing.who:
            at, active = _stand(standing, everyone), seat == view.active
            figure = Figure(standing.piece, standing.space, at, who.icon, who.name, seat, active)
        yield Region(standing.piece, "character", figure, on_board=True)
    reaper = None
    if view.reaper:
        at = _stand(everyone[-1], everyone)
        reaper = Figure(REAPER, view.reaper, at)
    yield Region(REAPER, "reaper", reaper, on_board=True)


def _stand(standing: Whereabouts, everyone: list[Whereabouts]) -> Point:
    together = [other for other in everyone if other.space == standing.space]
    return CENTRES[standing.space].shifted(SPREAD[len(together) - 1][together.index(standing)])


PARTS = (part(_piles), part_for_each(_whereabouts, _figures))
