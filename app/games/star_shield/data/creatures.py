"""SS-16, SS-19, SS-20: the creatures, their dice, and when they move."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import NamedTuple

from app.engine.game import Die
from app.engine.odds import D6
from app.games.star_shield.data.board import Space
from app.games.star_shield.data.scaling import ByHeroes
from app.text.messages import Term, Text, noun

GOLDEN_SHIELDS = ByHeroes(3, 2, 1)
WEAKENED_BELOW = 7
"""With less willpower than this, the great foes roll one die fewer."""


class DieKind(StrEnum):
    HERO = "hero"
    RED = "red"
    BLACK = "black"

    @property
    def faces(self) -> tuple[int, ...]:
        return (6, 6, 8, 10, 10, 12) if self is DieKind.BLACK else D6

    def opposite(self, face: int) -> int:
        return {6: 10, 10: 6, 8: 12, 12: 8}[face] if self is DieKind.BLACK else 7 - face


DICE = {
    "hero die": Die(noun("hero die"), DieKind.HERO.faces),
    "red die": Die(noun("red die"), DieKind.RED.faces),
    "black die": Die(noun("black die"), DieKind.BLACK.faces),
}


class FoeDice(NamedTuple):
    kind: DieKind
    fresh: int
    weakened: int

    def at(self, willpower: int) -> int:
        return self.weakened if willpower < WEAKENED_BELOW else self.fresh


TWO_RED = FoeDice(DieKind.RED, 2, 2)
THREE_RED = FoeDice(DieKind.RED, 3, 2)


class CreatureKind(StrEnum):
    GOR = "gor"
    SKRAL = "skral"
    WARDRAK = "wardrak"
    TROLL = "troll"

    @cached_property
    def term(self) -> Term:
        card = CREATURES[self]
        return Term(card.name, card.icon, self.value)


@dataclass(frozen=True)
class CreatureCard:
    name: Text
    icon: str
    strength: int
    willpower: int
    dice: FoeDice
    reward: int


CREATURES = {
    CreatureKind.GOR: CreatureCard(noun("gor"), "goblin-head", 2, 4, TWO_RED, 2),
    CreatureKind.SKRAL: CreatureCard(noun("skral"), "orc-head", 6, 6, TWO_RED, 4),
    CreatureKind.WARDRAK: CreatureCard(
        noun("wardrak"), "hound", 10, 7, FoeDice(DieKind.BLACK, 2, 1), 6
    ),
    CreatureKind.TROLL: CreatureCard(noun("troll"), "troll", 14, 12, THREE_RED, 6),
}


class Spawn(NamedTuple):
    kind: CreatureKind
    space: Space


def spawns(**spaces: tuple[Space, ...]) -> tuple[Spawn, ...]:
    """As in `spawns(gor=(8, 20), skral=(19,))`. They are placed in the order given."""
    return tuple(Spawn(CreatureKind(kind), space) for kind in spaces for space in spaces[kind])


class Symbol(IntEnum):
    """The sunrise box."""

    EVENT = 1
    GORS = 2
    SKRALS = 3
    WARDRAKS = 4
    TROLLS = 5
    WARDRAKS_AGAIN = 6
    WELLS = 7
    NARRATOR = 8

    @property
    def term(self) -> Term:
        return _SYMBOL_TERMS[self]


MARCHING = {
    Symbol.GORS: CreatureKind.GOR,
    Symbol.SKRALS: CreatureKind.SKRAL,
    Symbol.WARDRAKS: CreatureKind.WARDRAK,
    Symbol.TROLLS: CreatureKind.TROLL,
    Symbol.WARDRAKS_AGAIN: CreatureKind.WARDRAK,
}

_SYMBOL_TERMS = {
    Symbol.EVENT: Term(noun("the event"), "card-draw"),
    Symbol.GORS: Term(noun("the gors' move"), "goblin-head", "gor"),
    Symbol.SKRALS: Term(noun("the skrals' move"), "orc-head", "skral"),
    Symbol.WARDRAKS: Term(noun("the wardraks' first move"), "hound", "wardrak"),
    Symbol.TROLLS: Term(noun("the trolls' move"), "troll", "troll"),
    Symbol.WARDRAKS_AGAIN: Term(noun("the wardraks' second move"), "hound", "wardrak"),
    Symbol.WELLS: Term(noun("the wells"), "well"),
    Symbol.NARRATOR: Term(noun("the Narrator"), "quill-ink"),
}
