"""The odds of fights and trials, from plain numbers."""

from functools import cache
from itertools import product
from statistics import fmean
from typing import NamedTuple

from app.engine.odds import D6
from app.games.talisman.queries import totals
from app.games.talisman.queries.fights import FIEND

ONE_DIE = totals.Roller(1)


class Chances(NamedTuple):
    win: float
    lose: float


@cache
def in_fight(lead: int, own: totals.Roller = ONE_DIE, other: totals.Roller = ONE_DIE) -> Chances:
    odds = totals.odds_of(lead, own, other)
    return Chances(float(odds.win), float(odds.lose))


@cache
def of_at_most(limit: int, dice: int, with_fate: bool) -> float:
    def chance(fall: tuple[int, ...]) -> float:
        if sum(fall) <= limit:
            return 1.0
        kept = sum(fall) - max(fall)
        return fmean(kept + face <= limit for face in D6) if with_fate else 0.0

    return fmean(map(chance, product(D6, repeat=dice)))


@cache
def of_outlasting(foes: int, fight: Chances, lives: int) -> float:
    """Of beating them one by one, when each defeat costs a life."""
    if lives <= 0 or not fight.win:
        return 0.0
    if not foes:
        return 1.0
    win = fight.win / (fight.win + fight.lose)
    after_defeat = of_outlasting(foes, fight, lives - 1)
    return win * of_outlasting(foes - 1, fight, lives) + (1 - win) * after_defeat


@cache
def past_vampire_and_pits(battle: int, lives: int, followers: int) -> float:
    fight = in_fight(battle - FIEND.value)
    return fmean(
        of_outlasting(fiends, fight, lives - max(bite - followers, 0))
        for bite, fiends in product((1, 2, 3), D6)
    )


@cache
def past_death_and_werewolf(battle: int, lives: int) -> float:
    # Death wins half of the throws that are not drawn.
    return sum(
        0.5 ** (lost + 1) * of_outlasting(1, in_fight(battle - sum(fall)), lives - lost)
        for lost in range(lives)
        for fall in product(D6, repeat=2)
    ) / (len(D6) ** 2)
