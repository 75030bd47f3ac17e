"""GQ-2: the six kinds of counter, and the words that their data is written in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import ClassVar

from app.games.grail_quest.data.terms import Skill, with_article
from app.text.messages import Term, Text, noun

Dots = Mapping[Skill, int]
"""The skills that a trial allows, each with its modifier."""


class Kind(StrEnum):
    """A counter's edge, and the tone of its `Term`."""

    COMPANION = "companion"
    CLUE = "clue"
    ENEMY = "enemy"
    ENCOUNTER = "encounter"
    ITEM = "item"
    TASK = "task"


KIND_NAMES = {
    Kind.COMPANION: noun("companion"),
    Kind.CLUE: noun("clue"),
    Kind.ENEMY: noun("enemy"),
    Kind.ENCOUNTER: noun("encounter"),
    Kind.ITEM: noun("item"),
    Kind.TASK: noun("task"),
}


class Back(StrEnum):
    """All that shows of a covered counter."""

    PA = "pa"
    SITE = "site"


class Asset(StrEnum):
    HEALTH = "health"
    GOLD = "gold"
    CUBE = "cube"


@dataclass(frozen=True)
class Reward:
    cubes: int = 0
    gold: int = 0
    gold_dice: int = 0
    stones: int = 0
    improvements: int = 0
    counter: str = ""
    """One from the reserve."""


@dataclass(frozen=True)
class Counter:
    """`wording.about` says what any counter does."""

    kind: ClassVar[Kind]

    id: str
    name: Text
    icon: str
    back: Back = field(default=Back.PA, kw_only=True)
    home: str | None = field(default=None, kw_only=True)
    """The space that it goes to once it is face up."""
    in_reserve: bool = field(default=False, kw_only=True)
    """It starts outside the bag, and comes into play as a reward or a purchase."""
    proper: bool = field(default=False, kw_only=True)
    """Its name takes no article."""

    @cached_property
    def term(self) -> Term:
        """For the middle of a sentence."""
        name = self.name if self.proper else with_article(self.name)
        return Term(name, self.icon, self.kind.value)

    @property
    def title(self) -> Term:
        return Term(self.name, self.icon, self.kind.value)


class Power(StrEnum):
    """GQ-37."""

    PASS_TRIAL = "pass-trial"
    SWAP_CLUES = "swap-clues"
    REMOVE_COMPANION = "remove-companion"
    REMOVE_CLUE = "remove-clue"
    BECOME_CLUE = "become-clue"
    GAIN_STONE = "gain-stone"


@dataclass(frozen=True)
class Companion(Counter):
    kind = Kind.COMPANION

    bonus: tuple[Skill, ...]
    """One of these gains 1."""
    power: Power
    passes: tuple[Skill, ...] = ()
    proper: bool = field(default=True, kw_only=True)


@dataclass(frozen=True)
class Clue(Counter):
    kind = Kind.CLUE

    bonus: tuple[Skill, ...]
    """One of these gains 1."""
    dots: Dots


@dataclass(frozen=True)
class Enemy(Counter):
    kind = Kind.ENEMY

    dots: Dots
    """Empty for a grey enemy, which is fought in the skill with the fewest cubes."""
    reward: Reward
    takes: Asset = Asset.HEALTH
    penalty: int = 1
    trials: int = 1

    @property
    def grey(self) -> bool:
        return not self.dots


class Service(StrEnum):
    """GQ-43 to GQ-52: what an encounter does."""

    BOAT = "boat"
    RANGER = "ranger"
    TEACHER = "teacher"
    FOUNTAIN = "fountain"
    MARKET = "market"
    GEESE = "geese"
    CHANCE = "chance"
    PORTAL = "portal"
    RIDDLE = "riddle"
    ABBEY = "abbey"
    CART_MAKER = "cart-maker"


@dataclass(frozen=True)
class Encounter(Counter):
    kind = Kind.ENCOUNTER

    service: Service
    cost: int = 0
    dots: Dots = field(default_factory=dict)
    wares: int = 0
    back: Back = field(default=Back.SITE, kw_only=True)


class Gear(StrEnum):
    WEAPON = "weapon"
    ARMOR = "armor"
    SHIELD = "shield"
    HELMET = "helmet"
    BOOTS = "boots"
    HORSE = "horse"
    POTION = "potion"
    COMPASS = "compass"
    ARMBAND = "armband"
    CART = "cart"


ONE_EACH = (Gear.WEAPON, Gear.ARMOR, Gear.SHIELD, Gear.HELMET)


@dataclass(frozen=True)
class Item(Counter):
    kind = Kind.ITEM

    gear: Gear
    bonus: Mapping[Skill, int] = field(default_factory=dict)
    artificial_health: int = 0
    move: int = 0
    heals: int = 0
    price: int = 0
    copies: int = 0
    """How many the market stocks. They share one id. A special item has none."""


@dataclass(frozen=True)
class Task(Counter):
    kind = Kind.TASK

    destination: str
    reward: Reward

    @cached_property
    def term(self) -> Term:
        return Term(noun("the task {name}", name=self.name), self.icon, self.kind.value)
