"""The parts of the table that never change."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from app.games.star_shield.data import board
from app.games.star_shield.data.board import Space
from app.games.star_shield.data.heroes import LAST_HOUR
from app.games.star_shield.display.faces import CATALOGUE, Chapter
from app.games.star_shield.display.scenery import landscape
from app.games.star_shield.display.scenery.card_tables import CARD_TABLES, Table
from app.games.star_shield.display.scenery.geometry import MAP, Map
from app.games.star_shield.display.scenery.landscape import Arrow, Ground, Sprite

DEFEATED, SUMMIT = 80, 83
BATCHES = 4
"""Creatures and tokens are each spread over this many regions, so that a change redraws few."""

_SHOP = "A merchant sells strength and articles here."
_FEATURES = {
    board.CASTLE: "The castle. Each creature that gets in takes a golden shield.",
    board.MARKET: f"The market. {_SHOP}",
    board.TREE_OF_SONGS: f"The Tree of Songs. {_SHOP}",
    board.MINE: f"The mine. {_SHOP} The dwarf gets strength at half price.",
    board.TAVERN: "The tavern.",
    DEFEATED: "Defeated creatures end here. No way leads to it.",
    SUMMIT: "A lonely summit. No way leads to it.",
}


def explain(space: Space) -> str:
    where = ["in the forest"] * (space in board.FOREST)
    where += ["on the river bank"] * (space in board.RIVER_BANK)
    facts = [", ".join([f"Space {space}", *where]) + "."]
    if space in _FEATURES:
        facts.append(_FEATURES[space])
    if space in board.ARROWS:
        facts.append(f"Creatures go on to {board.ARROWS[space]}.")
    return " ".join(facts)


@dataclass(frozen=True)
class Scenery:
    """The painted parts are functions, so that they are worked out only when the map is drawn."""

    map: Map
    explanations: dict[Space, str]
    hours: range
    batches: range
    catalogue: tuple[Chapter, ...]
    card_tables: tuple[Table, ...]
    arrows: tuple[Arrow, ...]
    landmarks: tuple[Sprite, ...]
    ground: Callable[[Space], Ground]
    undergrowth: Callable[[], Iterable[Sprite]]
    wilderness: Callable[[], Iterable[Sprite]]


SCENERY = Scenery(
    MAP,
    {field.number: explain(field.number) for field in MAP.fields},
    range(LAST_HOUR + 1),
    range(BATCHES),
    CATALOGUE,
    CARD_TABLES,
    tuple(map(landscape.arrow, board.ARROWS)),
    tuple(landscape.landmarks()),
    landscape.ground,
    landscape.undergrowth,
    landscape.wilderness,
)
