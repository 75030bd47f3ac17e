"""Objects, fog tokens and mine tokens."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from msgspec.structs import replace

from app.games.andor_family.data.board import BRIDGE_HOUSE, MERCHANT, RIETBURG, SPACES, WATCHTOWER
from app.text.messages import Term, Text, all_of, noun, say

GOR_FIGURES = 7
TORCH_TOKENS = 3
BEACON_SLOTS = 3
WELL_DISCS = 3
TELESCOPE_LOOKS = 2
CUBS = 3

DRAGON = Term(noun("dragon"), "dragon-head", "dragon")
GOR = Term(noun("Gor"), "goblin-head", "dragon")
FORT = Term(noun("fort"), "palisade")
TROLL = Term(noun("troll"), "troll")
REKA = Term(noun("Reka"), "witch-face", "magician")
TELESCOPE = Term(noun("telescope"), "spyglass")
POTION = Term(noun("healing potion"), "round-potion")
BEACON = Term(noun("beacon"), "campfire", "fire")


class Thing(StrEnum):
    """AF-26: the objects, which can be carried, put down and traded."""

    WOOD = "wood"
    GOLD = "gold"
    SWORD = "sword"
    TORCH = "torch"
    HOURGLASS = "hourglass"
    BLUEBELL = "bluebell"
    SUNWORT = "sunwort"
    REDLEAF = "redleaf"
    FALCON = "falcon"
    BASKET = "basket"
    RIETBURG_BOOK = "rietburg-book"
    WATCHTOWER_BOOK = "watchtower-book"
    MERCHANT_BOOK = "merchant-book"
    BRIDGE_BOOK = "bridge-book"

    @property
    def term(self) -> Term:
        return THINGS[self]


PLANTS = (Thing.BLUEBELL, Thing.SUNWORT, Thing.REDLEAF)
BOOKS = {
    Thing.RIETBURG_BOOK: RIETBURG,
    Thing.WATCHTOWER_BOOK: WATCHTOWER,
    Thing.MERCHANT_BOOK: MERCHANT,
    Thing.BRIDGE_BOOK: BRIDGE_HOUSE,
}
"""Each music book, and where it belongs."""

THINGS = {
    Thing.WOOD: Term(noun("wood"), "log", "wood"),
    Thing.GOLD: Term(noun("gold"), "two-coins", "dwarf"),
    Thing.SWORD: Term(noun("a sword"), "broadsword"),
    Thing.TORCH: Term(noun("a torch"), "torch", "fire"),
    Thing.HOURGLASS: Term(noun("the hourglass"), "hourglass"),
    Thing.BLUEBELL: Term(noun("a bluebell"), "flowers", "warrior"),
    Thing.SUNWORT: Term(noun("a sunwort"), "sunflower", "dwarf"),
    Thing.REDLEAF: Term(noun("a redleaf"), "maple-leaf", "dragon"),
    Thing.FALCON: Term(noun("the falcon"), "eagle-head", "wood"),
    Thing.BASKET: Term(noun("a basket"), "basket", "magician"),
} | {
    book: Term(noun("the book for {space}", space=SPACES[space].name), "musical-notes", "warrior")
    for book, space in BOOKS.items()
}


def several(thing: Term, count: int) -> Text:
    if count == 1:
        return thing.name
    return say("{thing} ({count} of them)", thing=thing.name, count=count)


def listed(things: Iterable[Thing]) -> Text:
    names = [several(thing.term, count) for thing, count in Counter(things).items()]
    return all_of(names) if names else say("nothing")


class Fog(StrEnum):
    GOR_1 = "gor-1"
    GOR_2 = "gor-2"
    GOR_3 = "gor-3"
    GOR_4 = "gor-4"
    GOR_5 = "gor-5"
    GOR_6 = "gor-6"
    GOR_7 = "gor-7"
    GOR_8 = "gor-8"
    DRAGON = "dragon"
    WOOD = "wood"
    GOLD = "gold"
    SWORD = "sword"
    TELESCOPE = "telescope"
    HOURGLASS = "hourglass"
    REKA = "reka"

    @property
    def gor_number(self) -> int | None:
        return int(self[-1]) if self.startswith("gor") else None

    @property
    def thing(self) -> Thing | None:
        is_object = self in (Fog.WOOD, Fog.GOLD, Fog.SWORD, Fog.HOURGLASS)
        return Thing(self.value) if is_object else None

    @property
    def term(self) -> Term:
        if self.thing:
            return self.thing.term
        return {Fog.DRAGON: DRAGON, Fog.TELESCOPE: TELESCOPE, Fog.REKA: REKA}.get(self, GOR)

    @property
    def sighting(self) -> Term:
        """What the telescope shows of it: of a Gor, its space too."""
        if self.gor_number:
            return replace(GOR, name=noun("a Gor for space {number}", number=self.gor_number))
        names = {Fog.DRAGON: noun("the dragon"), Fog.TELESCOPE: noun("a telescope")}
        return replace(self.term, name=names.get(self, self.term.name))


FOG_TOKENS = (
    *(Fog(f"gor-{number}") for number in (1, 2, 3, 3, 4, 4, 5, 6, 7, 8)),
    *Counter(
        {
            Fog.DRAGON: 6,
            Fog.WOOD: 6,
            Fog.GOLD: 5,
            Fog.SWORD: 5,
            Fog.TELESCOPE: 4,
            Fog.HOURGLASS: 1,
            Fog.REKA: 1,
        }
    ).elements(),
)


class MineToken(StrEnum):
    DRAGON = "dragon"
    CUB = "cub"
    FALCON = "falcon"
    OCTOPUS = "octopus"

    @property
    def term(self) -> Term:
        return _MINE_TERMS[self]


_MINE_TERMS = {
    MineToken.DRAGON: DRAGON,
    MineToken.CUB: Term(noun("wolf cub"), "wolf-howl", "archer"),
    MineToken.FALCON: Term(noun("falcon"), "eagle-head", "wood"),
    MineToken.OCTOPUS: Term(noun("octopus"), "octopus", "magician"),
}
MINE_TOKENS = (
    *(MineToken.DRAGON,) * 5,
    *(MineToken.CUB,) * CUBS,
    MineToken.FALCON,
    MineToken.OCTOPUS,
)
