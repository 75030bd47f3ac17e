"""A hero's odds, as `challenges` gives them but without the labels, which is many times faster.

One move weighs some hundreds of trials and supposed heroes.
"""

from collections.abc import Callable
from functools import cache

from msgspec import Struct

from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.terms import DICE_BY_CUBES, HIGHEST_SKILL, LOWEST_TARGET, Skill
from app.games.grail_quest.data.types import Clue, Encounter, Enemy
from app.games.grail_quest.queries.challenges import odds_within
from app.games.grail_quest.state import Hero


class Talent(Struct, frozen=True):
    skill: Skill
    value: int
    cubes: int
    clues: int


@cache
def roll_odds(target: int, cubes: int) -> float:
    return float(odds_within(max(target, LOWEST_TARGET), DICE_BY_CUBES[cubes]))


class Build(Struct, frozen=True):
    """All of a hero that bears on trials."""

    kind: HeroKind
    talents: tuple[Talent, ...]
    helpers: tuple[str, ...]

    def chance(
        self,
        talent: Talent,
        modifier: int,
        enemy: Enemy | None = None,
        odds: Callable[[int, int], float] = roll_odds,
    ) -> float:
        """GQ-21, GQ-22. `odds` is given the target and the cubes."""
        target, grey = talent.value + modifier, enemy is not None and enemy.grey
        if self.kind is HeroKind.SHAMAN and (grey or (talent.skill is Skill.MAGIC and not enemy)):
            target += 1
        best = odds(target, talent.cubes)
        if self.kind is HeroKind.GNOME:
            for other in self._least_trained() if grey else self.talents:
                if other is not talent:
                    best = max(best, odds(target + other.value, max(talent.cubes, other.cubes)))
        return best

    def chances(self, counter: Clue | Encounter | Enemy) -> dict[Skill, float]:
        """Of passing, in each skill that the counter allows. It does not hold for teachers."""
        enemy = counter if isinstance(counter, Enemy) else None
        if enemy and enemy.grey:
            return {it.skill: self.chance(it, 0, enemy) for it in self._least_trained()}
        allowed = (it for it in self.talents if it.skill in counter.dots)
        return {it.skill: self.chance(it, counter.dots[it.skill], enemy) for it in allowed}

    def _least_trained(self) -> list[Talent]:
        fewest = min(talent.cubes for talent in self.talents)
        return [talent for talent in self.talents if talent.cubes == fewest]


def build_of(hero: Hero) -> Build:
    values = {skill: value + hero.improvements[skill] for skill, value in hero.board.skills.items()}
    for held in hero.companions + hero.book:
        values[held.skill] += 1
    for carried in hero.items:
        for skill, bonus in carried.item.bonus.items():
            values[skill] += bonus
    booked = [held.skill for held in hero.book]
    talents = tuple(
        Talent(skill, min(value, HIGHEST_SKILL), hero.cubes[skill], booked.count(skill))
        for skill, value in values.items()
    )
    return Build(hero.kind, talents, tuple(held.counter for held in hero.companions))
