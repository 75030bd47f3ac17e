"""What skills, cubes, clues and companions promise for the trials still to come."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import log

from msgspec import Struct

from app.games.grail_quest.challenges import odds_within
from app.games.grail_quest.data.counters import COMPANIONS
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.terms import (
    BOOK_SLOTS,
    DICE_BY_CUBES,
    HIGHEST_SKILL,
    LOWEST_TARGET,
    MOST_CUBES,
    Skill,
)
from app.games.grail_quest.state import Hero

GRAIL_WEIGHT = 8.0
"""Turns saved when the odds of a search grow by a factor of e."""
ROAD_WEIGHT = 12.0
"""Turns saved by never failing against an enemy or a loose clue."""
SHARES = (0.6, 0.3, 0.1)
"""How often the best, the second and the worst skill are the one that a trial calls for."""
CUBES_PER_DIE = 3
CREDIT_PER_CUBE = 0.25
"""The part of the next die that each cube towards it counts for."""

_SKILLS = tuple(Skill)


class Talent(Struct, frozen=True):
    skill: Skill
    value: int
    cubes: int
    clues: int


class Build(Struct, frozen=True):
    """All of a hero that bears on trials. Many heroes share one, so results are cached by it."""

    kind: HeroKind
    talents: tuple[Talent, ...]
    helpers: tuple[str, ...]


def build_of(hero: Hero) -> Build:
    """This adds up `Hero.value` without its labels, which is several times faster."""
    values = {skill: hero.board.skills[skill] + hero.improvements[skill] for skill in _SKILLS}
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


@cache
def _promise(target: int, cubes: int) -> float:
    """The odds of a trial, with some credit for the cubes that give no die yet."""
    target = max(target, LOWEST_TARGET)
    now = odds_within(target, DICE_BY_CUBES[cubes])
    later = odds_within(target, DICE_BY_CUBES[min(cubes + CUBES_PER_DIE, MOST_CUBES)])
    return float(now) + float(later - now) * CREDIT_PER_CUBE * (cubes % CUBES_PER_DIE)


def _chance(build: Build, talent: Talent, modifier: int) -> float:
    target = talent.value + modifier
    if build.kind is HeroKind.GNOME:
        others = (other for other in build.talents if other is not talent)
        return max(_promise(target + it.value, max(talent.cubes, it.cubes)) for it in others)
    if build.kind is HeroKind.SHAMAN and talent.skill is Skill.MAGIC:
        target += 1
    return _promise(target, talent.cubes)


def _blend(chances: Iterable[float]) -> float:
    ranked = sorted(chances, reverse=True)
    return sum(share * chance for share, chance in zip(SHARES, ranked, strict=True))


class Hurdle(Struct, frozen=True):
    """A Grail trial. The skill of a clue that is still to be found is None."""

    chance: float
    skill: Skill | None
    clue: str = ""


def share_out(hurdles: Sequence[Hurdle], helpers: Iterable[str]) -> dict[str, int]:
    """Which hurdle, by index, each companion should pass. Those of one skill choose first."""
    hardest_first = sorted(range(len(hurdles)), key=lambda index: hurdles[index].chance)
    shares: dict[str, int] = {}
    for helper in sorted(helpers, key=lambda helper: len(COMPANIONS[helper].passes)):
        passes = COMPANIONS[helper].passes
        for index in hardest_first:
            skill = hurdles[index].skill
            if passes and skill in (None, *passes) and index not in shares.values():
                shares[helper] = index
                break
    return shares


def left_to_roll(hurdles: Sequence[Hurdle], helpers: Iterable[str]) -> list[Hurdle]:
    passed = share_out(hurdles, helpers).values()
    return [hurdle for index, hurdle in enumerate(hurdles) if index not in passed]


def _hurdles(build: Build) -> list[Hurdle]:
    hurdles = [
        Hurdle(_chance(build, talent, -talent.clues), talent.skill)
        for talent in build.talents
        for _ in range(talent.clues)
    ]
    # GQ-65: a new clue's bonus cancels its modifier, unless the skill can go no higher.
    unfound = _blend(
        _chance(build, talent, -talent.clues - (talent.value == HIGHEST_SKILL))
        for talent in build.talents
    )
    return hurdles + [Hurdle(unfound, None)] * (BOOK_SLOTS - len(hurdles))


@lru_cache(maxsize=4096)
def prowess(build: Build) -> float:
    """In turns saved."""
    rolled = left_to_roll(_hurdles(build), build.helpers)
    at_the_grail = sum(log(hurdle.chance) for hurdle in rolled)
    on_the_road = _blend(_chance(build, talent, -1) for talent in build.talents)
    return GRAIL_WEIGHT * at_the_grail + ROAD_WEIGHT * on_the_road
