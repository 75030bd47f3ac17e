"""The dice, the ingredients and the charms."""

from dataclasses import dataclass
from enum import StrEnum

from app.engine.odds import Dice, Goal
from app.text.messages import Term


class Actor(StrEnum):
    BOTTLE = "bottle"
    WIZARD = "wizard"


MAGIC = 0
"""The action die's face without a number."""

ACTOR_DIE = (Actor.BOTTLE,) * 4 + (Actor.WIZARD,) * 2
ACTION_DIE = (MAGIC, MAGIC, MAGIC, 3, 3, 4)
ACTION_FACES = tuple("magic" if face == MAGIC else face for face in ACTION_DIE)

MAGIC_DICE = 3
CHARM_ROLLS = 3
SUPER_POWER_TOTAL = 12
SUPER_POWER_STEPS = 6
RECIPE_SIZE = 3

BLOCKER_ICON = "crown-of-thorns"
WIZARD = Term("Wizard", "pointy-hat", "ring")
SPELL_BREAKER = Term("Spell Breaker", "breaking-chain")
ACTOR_FACES = {Actor.BOTTLE: Term("bottle", "round-potion"), Actor.WIZARD: WIZARD}
MAGIC_FACE = Term("magic", "sparkles")


class Ingredient(StrEnum):
    BAT_WING = "bat wing"
    DANDELION_ROOT = "dandelion root"
    MUSHROOM = "mushroom"
    NEWT = "newt"
    ROTTEN_EGG = "rotten egg"
    TOAD = "toad"

    @property
    def term(self) -> Term:
        return Term(self.value, INGREDIENT_ICONS[self])


INGREDIENT_ICONS = {
    Ingredient.BAT_WING: "bat-wing",
    Ingredient.DANDELION_ROOT: "dandelion-flower",
    Ingredient.MUSHROOM: "mushroom-gills",
    Ingredient.NEWT: "gecko",
    Ingredient.ROTTEN_EGG: "big-egg",
    Ingredient.TOAD: "frog",
}


class Charm(StrEnum):
    REVEAL = "reveal"
    SWAP = "swap"
    SUPER_POWER = "super-power"


@dataclass(frozen=True)
class CharmCard:
    term: Term
    needs: str
    effect: str
    goal: Goal


def _all_even(dice: Dice) -> bool:
    return all(die % 2 == 0 for die in dice)


def _all_odd(dice: Dice) -> bool:
    return all(die % 2 == 1 for die in dice)


def _makes_the_total(dice: Dice) -> bool:
    return sum(dice) == SUPER_POWER_TOTAL


CHARMS = {
    Charm.REVEAL: CharmCard(
        Term("Reveal", "crystal-ball"),
        "three even numbers",
        "All even: see inside a bottle",
        _all_even,
    ),
    Charm.SWAP: CharmCard(
        Term("Swap", "cycle"), "three odd numbers", "All odd: swap two bottles", _all_odd
    ),
    Charm.SUPER_POWER: CharmCard(
        Term("Super Power", "magic-broom"),
        f"a total of exactly {SUPER_POWER_TOTAL}",
        f"Total {SUPER_POWER_TOTAL}: fly up to {SUPER_POWER_STEPS} spaces",
        _makes_the_total,
    ),
}
