"""GQ-21 to GQ-25, GQ-39: what a hero needs to roll, and the exact odds of it."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from app.engine.odds import D6
from app.games.grail_quest.data.counters import COMPANIONS, COUNTERS
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.labels import Label
from app.games.grail_quest.data.terms import KEPT_DICE, LOWEST_TARGET, Skill
from app.games.grail_quest.data.types import Clue, Counter, Dots, Encounter, Enemy, Service
from app.games.grail_quest.state import Assigned, Hero, Part


class Approach(Struct, frozen=True):
    """How a hero goes about a trial."""

    skill: Skill
    added: Skill | None = None
    """GQ-21: the Gnome's second skill."""
    companion: str = ""
    """GQ-36: who passes the trial, in place of a roll."""


@cache
def odds_within(target: int, dice: int, keep_highest: bool = False) -> Fraction:
    """The chance that the two kept dice add up to the target or less."""
    falls = [sorted(fall, reverse=keep_highest) for fall in product(D6, repeat=dice)]
    return Fraction(sum(sum(fall[:KEPT_DICE]) <= target for fall in falls), len(falls))


def odds_of_success(target: int, dice: int, is_lesson: bool) -> Fraction:
    """The chance of the result that the hero hopes for. At a teacher, that is to fail."""
    passing = odds_within(target, dice, is_lesson)
    return 1 - passing if is_lesson else passing


class Challenge(Struct, frozen=True):
    """One hero facing one trial."""

    hero: Hero
    counter: Counter
    dots: Dots
    modifier_label: Label = Label.DIFFICULTY

    @property
    def is_fight(self) -> bool:
        return isinstance(self.counter, Enemy)

    @property
    def is_grey(self) -> bool:
        return isinstance(self.counter, Enemy) and self.counter.grey

    @property
    def is_lesson(self) -> bool:
        return isinstance(self.counter, Encounter) and self.counter.service is Service.TEACHER

    def parts(self, approach: Approach) -> list[Part]:
        hero, skill = self.hero, approach.skill
        parts = hero.parts(skill)
        if approach.added:
            parts.append(Part(approach.added, hero.value(approach.added)))
        spirits_help = self.is_grey or (skill is Skill.MAGIC and not self.is_fight)
        if hero.kind is HeroKind.SHAMAN and spirits_help:
            parts.append(Part(Label.SHAMAN, 1))
        parts.append(Part(self.modifier_label, self.dots[skill]))
        shortfall = LOWEST_TARGET - sum(part.amount for part in parts)
        parts.append(Part(Label.LOWER_LIMIT, max(shortfall, 0)))
        return [part for part in parts if part.amount]

    def target(self, approach: Approach) -> int:
        return sum(part.amount for part in self.parts(approach))

    def dice(self, approach: Approach) -> int:
        dice = self.hero.dice(approach.skill)
        return max(dice, self.hero.dice(approach.added)) if approach.added else dice

    def odds(self, approach: Approach) -> Fraction:
        return odds_of_success(self.target(approach), self.dice(approach), self.is_lesson)

    def best_odds(self) -> Fraction:
        return max(self.odds(approach) for approach in self.rolls())

    def rolls(self) -> list[Approach]:
        """One for each allowed skill. The Gnome adds whichever other skill helps him most."""
        return [self._best_roll(skill) for skill in Skill if skill in self.dots]

    def passes(self) -> Iterator[Approach]:
        """GQ-36. The skill matters only in a fight, where it colours the cubes."""
        if self.is_lesson:
            return
        for held in self.hero.companions:
            skills = [skill for skill in COMPANIONS[held.counter].passes if skill in self.dots]
            for skill in skills if self.is_fight else skills[:1]:
                yield Approach(skill, companion=held.counter)

    def _best_roll(self, skill: Skill) -> Approach:
        if self.hero.kind is not HeroKind.GNOME:
            return Approach(skill)
        others = self.dots if self.is_grey else Skill
        paired = (Approach(skill, other) for other in others if other is not skill)
        return max((Approach(skill), *paired), key=self.odds)


def against(hero: Hero, counter: Clue | Encounter | Enemy) -> Challenge:
    challenge = Challenge(hero, counter, counter.dots)
    if not challenge.is_grey:
        return challenge
    fewest = min(hero.cubes.values())
    return replace(challenge, dots={skill: 0 for skill in Skill if hero.cubes[skill] == fewest})


def grail_trial(hero: Hero, clue: Assigned) -> Challenge:
    """GQ-65."""
    alike = sum(other.skill is clue.skill for other in hero.book)
    return Challenge(hero, COUNTERS[clue.counter], {clue.skill: -alike}, Label.GRAIL_TRIAL)
