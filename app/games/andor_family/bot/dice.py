"""What a hero can expect of the dice."""

from functools import cache
from math import comb
from typing import NamedTuple

from app.games.andor_family.data.heroes import HERO_BOARDS, DieFace, HeroKind
from app.games.andor_family.data.tokens import Thing
from app.games.andor_family.state import Hero
from app.games.andor_family.view import View


class Forecast(NamedTuple):
    odds: float
    """Of winning the battle."""
    rolls: float
    """How many it takes on average, won or not."""


def forecast(view: View, hero: Hero, space: str, most_rolls: int) -> Forecast:
    slots = view.open_slots(space) - hero.bag.count(Thing.SWORD)
    if slots <= 0:
        return Forecast(1.0, 1.0)
    return _battle(hero.kind, view.dice_in_hand(hero), slots, most_rolls)


@cache
def _battle(kind: HeroKind, dice: int, slots: int, most_rolls: int) -> Forecast:
    if slots <= 0:
        return Forecast(1.0, 0.0)
    if not dice or not most_rolls:
        return Forecast(0.0, 0.0)
    flashes = kind is HeroKind.MAGICIAN
    hit = float(HERO_BOARDS[kind].odds(DieFace.FLASH if flashes else DieFace.SWORD))
    odds, rolls = 0.0, 1.0
    for hits in range(dice + 1):
        chance = comb(dice, hits) * hit**hits * (1 - hit) ** (dice - hits)
        filled = slots if flashes and hits else hits
        rest = _battle(kind, dice - hits, slots - filled, most_rolls - 1)
        odds += chance * rest.odds
        rolls += chance * rest.rolls
    return Forecast(odds, rolls)


@cache
def rolls_for_a_torch(kind: HeroKind) -> float:
    board = HERO_BOARDS[kind]
    return float(1 / (1 - (1 - board.odds(DieFace.TORCH)) ** board.dice))


def turns_for_a_torch(hero: Hero) -> float:
    return 1.0 if Thing.TORCH in hero.bag else rolls_for_a_torch(hero.kind)
