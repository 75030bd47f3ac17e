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
from app.text.messages import Text, say, sentences

DEFEATED, SUMMIT = 80, 83
BATCHES = 4
"""Creatures and tokens are each spread over this many regions, so that a change redraws few."""

_SHOP = say("A merchant sells strength and articles here.")
_FEATURES: dict[Space, Text] = {
    board.CASTLE: say("The castle. Each creature that gets in takes a golden shield."),
    board.MARKET: sentences(say("The market."), _SHOP),
    board.TREE_OF_SONGS: sentences(say("The Tree of Songs."), _SHOP),
    board.MINE: sentences(say("The mine."), _SHOP, say("The dwarf gets strength at half price.")),
    board.TAVERN: say("The tavern."),
    DEFEATED: say("Defeated creatures end here. No way leads to it."),
    SUMMIT: say("A lonely summit. No way leads to it."),
}


def _whereabouts(space: Space) -> Text:
    if space in board.FOREST and space in board.RIVER_BANK:
        return say("Space {number}, in the forest, on the river bank.", number=space)
    if space in board.FOREST:
        return say("Space {number}, in the forest.", number=space)
    if space in board.RIVER_BANK:
        return say("Space {number}, on the river bank.", number=space)
    return say("Space {number}.", number=space)


def explain(space: Space) -> Text:
    onward = board.ARROWS.get(space)
    arrow = None if onward is None else say("Creatures go on to {number}.", number=onward)
    return sentences(_whereabouts(space), _FEATURES.get(space), arrow)


@dataclass(frozen=True)
class Scenery:
    """The painted parts are functions, so that they are worked out only when the map is drawn."""

    map: Map
    explanations: dict[Space, Text]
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
