"""The dice, the ingredients and the charms."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from app.engine.game import Die
from app.engine.odds import D6, Dice, Goal
from app.text.messages import Term, Text, noun, plural, say


class Actor(StrEnum):
    BOTTLE = "bottle"
    WIZARD = "wizard"


MAGIC = 0
"""The action die's face without a number."""

ACTOR_DIE = (Actor.BOTTLE,) * 4 + (Actor.WIZARD,) * 2
ACTION_DIE = (MAGIC, MAGIC, MAGIC, 3, 3, 4)

MAGIC_DICE = 3
CHARM_ROLLS = 3
SUPER_POWER_TOTAL = 12
SUPER_POWER_STEPS = 6
RECIPE_SIZE = 3

BLOCKER_ICON = "crown-of-thorns"
WIZARD = Term(noun("Wizard"), "pointy-hat", "ring")
SPELL_BREAKER = Term(noun("Spell Breaker"), "breaking-chain")
ACTOR_FACES = {Actor.BOTTLE: Term(noun("bottle"), "round-potion"), Actor.WIZARD: WIZARD}
MAGIC_FACE = Term(noun("magic"), "sparkles")

DICE = {
    "actor die": Die(noun("actor die"), [ACTOR_FACES[face].name for face in ACTOR_DIE]),
    "action die": Die(
        noun("action die"), [MAGIC_FACE.name if face == MAGIC else face for face in ACTION_DIE]
    ),
    "magic die": Die(noun("magic die"), D6),
}


class Ingredient(StrEnum):
    BAT_WING = "bat-wing"
    DANDELION_ROOT = "dandelion-root"
    MUSHROOM = "mushroom"
    NEWT = "newt"
    ROTTEN_EGG = "rotten-egg"
    TOAD = "toad"

    @property
    def term(self) -> Term:
        return _INGREDIENTS[self]


_INGREDIENTS = {
    Ingredient.BAT_WING: Term(noun("bat wing"), "bat-wing"),
    Ingredient.DANDELION_ROOT: Term(noun("dandelion root"), "dandelion-flower"),
    Ingredient.MUSHROOM: Term(noun("mushroom"), "mushroom-gills"),
    Ingredient.NEWT: Term(noun("newt"), "gecko"),
    Ingredient.ROTTEN_EGG: Term(noun("rotten egg"), "big-egg"),
    Ingredient.TOAD: Term(noun("toad"), "frog"),
}


@cache
def hidden_bottle(number: int) -> Term:
    return Term(noun("bottle {number}", number=number), "round-potion")


@cache
def revealed_bottle(ingredient: Ingredient) -> Term:
    return Term(noun("the {ingredient}", ingredient=ingredient.term.name), ingredient.term.icon)


class Charm(StrEnum):
    REVEAL = "reveal"
    SWAP = "swap"
    SUPER_POWER = "super-power"


@dataclass(frozen=True)
class CharmCard:
    term: Term
    needs: Text
    effect: Text
    goal: Goal


def _all_even(dice: Dice) -> bool:
    return all(die % 2 == 0 for die in dice)


def _all_odd(dice: Dice) -> bool:
    return all(die % 2 == 1 for die in dice)


def _makes_the_total(dice: Dice) -> bool:
    return sum(dice) == SUPER_POWER_TOTAL


CHARMS = {
    Charm.REVEAL: CharmCard(
        Term(noun("Reveal"), "crystal-ball"),
        noun("three even numbers"),
        say("All even: see inside a bottle"),
        _all_even,
    ),
    Charm.SWAP: CharmCard(
        Term(noun("Swap"), "cycle"),
        noun("three odd numbers"),
        say("All odd: swap two bottles"),
        _all_odd,
    ),
    Charm.SUPER_POWER: CharmCard(
        Term(noun("Super Power"), "magic-broom"),
        noun("a total of exactly {total}", total=SUPER_POWER_TOTAL),
        plural(
            "Total {total}: fly up to {n} space",
            "Total {total}: fly up to {n} spaces",
            SUPER_POWER_STEPS,
            total=SUPER_POWER_TOTAL,
        ),
        _makes_the_total,
    ),
}
