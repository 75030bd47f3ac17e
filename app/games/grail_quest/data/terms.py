"""The skills, the limits, and the things that are counted."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache

from app.text.messages import Term, Text, any_of, noun, plural


class Skill(StrEnum):
    """GQ-1: magic is blue, ranged is green and melee is red."""

    MAGIC = "magic"
    RANGED = "ranged"
    MELEE = "melee"

    @property
    def term(self) -> Term:
        return _SKILLS[self]


MAGIC, RANGED, MELEE = Skill.MAGIC, Skill.RANGED, Skill.MELEE
_SKILLS = {
    MAGIC: Term(noun("magic"), "magic-swirl", "magic"),
    RANGED: Term(noun("ranged"), "high-shot", "ranged"),
    MELEE: Term(noun("melee"), "crossed-swords", "melee"),
}

KEPT_DICE = 2
DICE_BY_CUBES = (2, 2, 2, 3, 3, 3, 4, 4, 4, 5)
MOST_CUBES = 9
HIGHEST_SKILL = 11
LOWEST_TARGET = 2
ITEM_SLOTS = 6
TASK_SLOTS = 4
COMPANION_SLOTS = 4
BOOK_SLOTS = 4
THIEVING = 7
SOLO_ROUNDS = {"standard": 30, "unknown": 33}
"""GQ-69: the last round of a solo game, on each map."""

GRAIL = Term(noun("the Grail"), "jeweled-chalice", "grail")


def with_article(name: Text) -> Text:
    return noun("the {name}", name=name)


def any_skill_of(skills: Iterable[Skill]) -> Text:
    return any_of(skill.term.name for skill in skills)


@cache
def gold(count: int) -> Term:
    return Term(plural("{n} gold", "{n} gold", count), "two-coins", "gold")


@cache
def health(count: int) -> Term:
    return Term(plural("{n} health", "{n} health", count), "hearts", "health")


@cache
def cubes(count: int, skill: Skill) -> Term:
    name = plural("{n} {skill} cube", "{n} {skill} cubes", count, skill=skill.term.name)
    return Term(name, "cube", skill.value)


def cubes_of_any_colour(count: int) -> Text:
    return plural("{n} cube", "{n} cubes", count)


@cache
def stones(count: int) -> Term:
    return Term(plural("{n} Solution Stone", "{n} Solution Stones", count), "rune-stone", "stone")


@cache
def steps(count: int) -> Term:
    return Term(plural("{n} step", "{n} steps", count), "footprint")
