"""The skills, the limits, and the things that are counted."""

from enum import StrEnum

from app.text.messages import Term, counted


class Skill(StrEnum):
    """GQ-1: magic is blue, ranged is green and melee is red."""

    MAGIC = "magic"
    RANGED = "ranged"
    MELEE = "melee"

    @property
    def term(self) -> Term:
        return Term(self.value, _SKILL_ICONS[self], self.value)


MAGIC, RANGED, MELEE = Skill.MAGIC, Skill.RANGED, Skill.MELEE
_SKILL_ICONS = {MAGIC: "magic-swirl", RANGED: "high-shot", MELEE: "crossed-swords"}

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

GRAIL = Term("the Grail", "jeweled-chalice", "grail")


def gold(count: int) -> Term:
    return Term(f"{count} gold", "two-coins", "gold")


def health(count: int) -> Term:
    return Term(f"{count} health", "hearts", "health")


def cubes(count: int, skill: Skill) -> Term:
    return Term(counted(count, f"{skill} cube"), "cube", skill.value)


def stones(count: int) -> Term:
    return Term(counted(count, "Solution Stone"), "rune-stone", "stone")


def steps(count: int) -> Term:
    return Term(counted(count, "step"), "footprint")


KEPT_DICE = 2
