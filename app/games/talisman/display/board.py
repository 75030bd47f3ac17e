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
    (Point(42, 22),),
    (Point(-40, 22), Point(40, 22)),
    (Point(0, 8), Point(-52, 24), Point(52, 24)),
    (Point(-20, 2), Point(58, 2), Point(-58, 26), Point(20, 26)),
    (Point(-29, -2), Point(29, -2), Point(-58, 26), Point(0, 26), Point(58, 26)),
    (*(Point(x, -6) for x in (-38, 12, 62)), *(Point(x, 26) for x in (-62, -12, 38))),
    (*(Point(x, -8) for x in (-42, 0, 42)), *(Point(x, 26) for x in (-63, -21, 21, 63))),
)
"""Where the figures on one space have their feet, by how many they are. One alone leaves the
picture free. The back row comes first, since a later figure is drawn over an earlier one."""
SCALES = (0.8, 0.76, 0.66, 0.6, 0.56, 0.52, 0.5)
"""Figures shrink in a crowd."""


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
    scale: float
    icon: str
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
            figure = _stand(standing, everyone, who.icon)
            figure = replace(figure, name=who.name, seat=seat, active=seat == view.active)
        yield Region(standing.piece, "character", figure, on_board=True)
    reaper = _stand(everyone[-1], everyone, faces.REAPER_CARD.icon) if view.reaper else None
    yield Region(REAPER, "reaper", reaper, on_board=True)


def _stand(standing: Whereabouts, everyone: list[Whereabouts], icon: str) -> Figure:
    together = [other for other in everyone if other.space == standing.space]
    others = len(together) - 1
    at = CENTRES[standing.space].shifted(SPREAD[others][together.index(standing)])
    return Figure(standing.piece, standing.space, at, SCALES[others], icon)


PARTS = (part(_piles), part_for_each(_whereabouts, _figures))
