"""Exact odds for dice."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import comb

from app.text.messages import Percent

Dice = tuple[int, ...]
Goal = Callable[[Dice], bool]

D6 = (1, 2, 3, 4, 5, 6)


def percent(odds: Fraction) -> Percent:
    """Whole percent, but never 0% or 100% for something that is merely very unlikely or likely."""
    rounded = round(odds * 100)
    return Percent(min(max(rounded, 1), 99) if 0 < odds < 1 else rounded)


@cache
def at_least(hits: int, dice: int, each: Fraction) -> Fraction:
    """The chance of that many hits or more, when each die hits with the chance `each`."""
    exactly = (comb(dice, n) * each**n * (1 - each) ** (dice - n) for n in range(hits, dice + 1))
    return sum(exactly, Fraction())


def ways_to_keep(dice: int) -> Iterator[tuple[int, ...]]:
    """The positions that may be held back, so that at least one die is rolled again."""
    for count in range(dice):
        yield from combinations(range(dice), count)


def odds_keeping(goal: Goal, kept: Dice, dice: int, rolls: int) -> Fraction:
    """The chance to meet `goal` with d6 within `rolls` rolls, keeping the best dice each time."""
    return _odds_keeping(goal, tuple(sorted(kept)), dice, rolls)


@cache
def _odds_keeping(goal: Goal, kept: Dice, dice: int, rolls: int) -> Fraction:
    falls = [tuple(sorted(kept + fall)) for fall in product(D6, repeat=dice - len(kept))]
    return sum((_odds_after(goal, fall, rolls - 1) for fall in falls), Fraction()) / len(falls)


@cache
def _odds_after(goal: Goal, fall: Dice, rolls_left: int) -> Fraction:
    if goal(fall) or not rolls_left:
        return Fraction(goal(fall))
    keeps = (tuple(fall[index] for index in held) for held in ways_to_keep(len(fall)))
    return max(_odds_keeping(goal, kept, len(fall), rolls_left) for kept in keeps)
