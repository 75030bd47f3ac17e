"""SS-35 to SS-46, SS-62 to SS-67: all that a hero can carry."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property

from msgspec import Struct

from app.games.star_shield.data.scaling import ByHeroes
from app.text.messages import Term, Text, noun, plural, say

PRICE = 2
"""Of any article, and of a strength point."""
DWARFS_PRICE = 1
BREW_PRICE = ByHeroes(3, 4, 5)
HOURGLASS_HOURS = 3
FACE_DOWN = 0
RUNE_COLOURS = {1: "blue", 2: "green", 3: "yellow"}


class Slot(StrEnum):
    SMALL = "small"
    LARGE = "large"
    HELM = "helm"
    NONE = "none"


SLOTS = {Slot.SMALL: 3, Slot.LARGE: 1, Slot.HELM: 1}


class Thing(StrEnum):
    WINESKIN = "wineskin"
    SHIELD = "shield"
    BOW = "bow"
    HELM = "helm"
    TELESCOPE = "telescope"
    FALCON = "falcon"
    BREW = "brew"
    HERB = "herb"
    KINGS_HERB = "kings-herb"
    RUNE_STONE = "rune-stone"
    GOLD = "gold"
    GEMSTONE = "gemstone"
    HOURGLASS = "hourglass"
    FLUTE = "flute"
    HORNED_FALCON = "horned-falcon"
    TORCH = "torch"
    MUSHROOM = "mushroom"
    LOG = "log"
    PARCHMENT = "parchment"
    KEY = "key"
    LIGHT = "light"
    STAR_SHIELD = "star-shield"

    @cached_property
    def token(self) -> "Token":
        return TOKENS[self]

    @cached_property
    def term(self) -> Term:
        return Term(self.token.name, self.token.icon)

    def new(self) -> "Item":
        return Item(self, self.token.sides)


@dataclass(frozen=True)
class Token:
    name: Text
    icon: str
    slot: Slot
    about: Text
    stock: int = 0
    sides: int = 0
    faces: tuple[int, ...] = ()
    """The values of a kind that is laid face down."""


TOKENS = {
    Thing.WINESKIN: Token(
        noun("wineskin"),
        "waterskin",
        Slot.SMALL,
        say("Two uses. Each pays for one step in place of an hour."),
        stock=5,
        sides=2,
    ),
    Thing.SHIELD: Token(
        noun("shield"),
        "round-shield",
        Slot.LARGE,
        say("Two uses. Each spares you a lost battle round, or blocks a bad event for everyone."),
        stock=4,
        sides=2,
    ),
    Thing.BOW: Token(
        noun("bow"),
        "pocket-bow",
        Slot.LARGE,
        say("Attack from the next space, rolling one die at a time."),
        stock=3,
    ),
    Thing.HELM: Token(
        noun("helm"), "visored-helm", Slot.HELM, say("Your equal dice add up in battle."), stock=3
    ),
    Thing.TELESCOPE: Token(
        noun("telescope"),
        "spyglass",
        Slot.SMALL,
        say("Turns up the fog and the tokens on the spaces around you."),
        stock=2,
    ),
    Thing.FALCON: Token(
        noun("falcon"),
        "falcon-moon",
        Slot.LARGE,
        say("Once a day, trade small things, helms and gold with a hero who is anywhere."),
        stock=2,
    ),
    Thing.BREW: Token(
        noun("witch's brew"),
        "round-potion",
        Slot.SMALL,
        say("Two uses. Each doubles your best die in a battle round."),
        stock=5,
        sides=2,
    ),
    Thing.HERB: Token(
        noun("herb"),
        "herbs-bundle",
        Slot.SMALL,
        say("One use: its value as free steps, as willpower, or added to your battle roll."),
        faces=(3, 4, 4),
    ),
    Thing.KINGS_HERB: Token(
        noun("king's herb"),
        "herbs-bundle",
        Slot.SMALL,
        say("The king's cure. It must reach the castle."),
    ),
    Thing.RUNE_STONE: Token(
        noun("rune stone"),
        "rune-stone",
        Slot.SMALL,
        say(
            "With all three colours you may roll a black die, worth 6 to 12, in place of your own."
        ),
        faces=(1, 1, 2, 2, 3, 3),
    ),
    Thing.GOLD: Token(noun("gold"), "two-coins", Slot.NONE, say("Buys strength and articles.")),
    Thing.GEMSTONE: Token(
        noun("gemstone"), "emerald", Slot.NONE, say("Pays a merchant as much gold as its number.")
    ),
    Thing.HOURGLASS: Token(
        noun("hourglass"),
        "hourglass",
        Slot.SMALL,
        say("Once a day, gives any hero back exactly 3 hours."),
    ),
    Thing.FLUTE: Token(
        noun("flute"),
        "pan-flute",
        Slot.SMALL,
        say("Once a day, a die's worth of willpower for all on your space or next to it."),
    ),
    Thing.HORNED_FALCON: Token(
        noun("horned falcon"),
        "eagle-head",
        Slot.LARGE,
        say("Once a day, serves as a falcon, or leaves the foe in any battle one die for a round."),
    ),
    Thing.TORCH: Token(
        noun("torch"),
        "torch",
        Slot.LARGE,
        say("Once a day, drives the creature on your space to a free space beside it."),
    ),
    Thing.MUSHROOM: Token(
        noun("mushroom"),
        "mushroom-gills",
        Slot.SMALL,
        say("Pays a merchant as much gold as its number, but not the witch."),
        faces=(1, 1, 2),
    ),
    Thing.LOG: Token(
        noun("log"),
        "log",
        Slot.NONE,
        say("Timber for the gate. Your logs must add up to less than your strength."),
    ),
    Thing.PARCHMENT: Token(
        noun("parchment"),
        "tied-scroll",
        Slot.SMALL,
        say("A scout's report for the prince."),
        faces=(7, 8, 10, 11, 14, 17),
    ),
    Thing.KEY: Token(
        noun("key"), "key", Slot.SMALL, say("Give it up in the mine to learn the clue.")
    ),
    Thing.LIGHT: Token(
        noun("light token"),
        "sparkles",
        Slot.SMALL,
        say("One use, and one to a round: adds its number to your roll against the threat."),
        faces=(2, 4, 4, 6, 8, 10, 14),
    ),
    Thing.STAR_SHIELD: Token(
        noun("Star Shield"),
        "rosa-shield",
        Slot.LARGE,
        say("Two uses. Each skips one symbol of a sunrise, or serves as a shield."),
        sides=2,
    ),
}

WARES = (Thing.WINESKIN, Thing.SHIELD, Thing.BOW, Thing.HELM, Thing.TELESCOPE, Thing.FALCON)
GIFTS = (Thing.HOURGLASS, Thing.FLUTE, Thing.HORNED_FALCON, Thing.TORCH)
SHIELDS = (Thing.SHIELD, Thing.STAR_SHIELD)
FALCONS = (Thing.FALCON, Thing.HORNED_FALCON)


class Item(Struct, frozen=True, order=True, omit_defaults=True):
    thing: Thing
    value: int = 0
    """The sides that are left, or what is printed on it. `FACE_DOWN` until that is seen."""
    used_today: bool = False

    @property
    def face_down(self) -> bool:
        return bool(self.thing.token.faces) and self.value == FACE_DOWN

    @property
    def term(self) -> Term:
        return _term(self)


_RUNE_STONES = {
    1: noun("blue rune stone"),
    2: noun("green rune stone"),
    3: noun("yellow rune stone"),
}


@cache
def _term(item: Item) -> Term:
    name, icon, sides = item.thing.token.name, item.thing.token.icon, item.thing.token.sides
    if item.face_down:
        return Term(noun("face-down {thing}", thing=name), icon)
    if item.thing is Thing.RUNE_STONE:
        return Term(_RUNE_STONES[item.value], icon, f"rune-{RUNE_COLOURS[item.value]}")
    if item.thing is Thing.GOLD:
        return gold(item.value)
    if item.used_today:
        return Term(noun("{thing} (used today)", thing=name), icon)
    if item.value == sides:
        return item.thing.term
    if sides:
        return Term(noun("{thing} (half used)", thing=name), icon)
    return Term(noun("{thing} ({value})", thing=name, value=item.value), icon)


@cache
def gold(amount: int) -> Term:
    return Term(plural("{n} gold", "{n} gold", amount), "two-coins", "gold")


@cache
def willpower(amount: int) -> Term:
    return Term(plural("{n} willpower", "{n} willpower", amount), "hearts", "willpower")


@cache
def strength(amount: int) -> Term:
    return Term(plural("{n} strength", "{n} strength", amount), "biceps", "strength")


@cache
def hours(amount: int) -> Term:
    return Term(plural("{n} hour", "{n} hours", amount), "stopwatch", "time")
