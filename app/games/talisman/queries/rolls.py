"""TA-30: what each total of a roll would mean, and its odds."""

from collections import Counter
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import product

from msgspec import Struct

from app.engine.odds import D6
from app.engine.seats import Seat
from app.games.talisman.data.effects import Table
from app.games.talisman.state import Dice, Public
from app.text.messages import Message, Text


class Which(StrEnum):
    MOVE = "move"
    ATTACK = "attack"
    OTHER = "other"

    def dice(self, state: Public, seat: Seat) -> Dice:
        if self is Which.ATTACK:
            fighter = state.fight.fighter(seat) if state.fight else None
            dice = fighter.dice if fighter else None
        else:
            dice = state.turn.dice if self is Which.MOVE else state.roll
        assert dice
        return dice


def rerolls(values: list[int], index: int) -> list[list[int]]:
    return [[*values[:index], face, *values[index + 1 :]] for face in D6]


class Band(Struct, frozen=True):
    """The totals up to this one, above the band before."""

    up_to: int
    text: Text
    good: bool = False
    """Nobody would reroll it."""


class Stakes(Struct, frozen=True):
    title: Message
    bands: tuple[Band, ...]
    dice: int = 1
    bonus: int = 0
    adjusts: tuple[int, ...] = ()
    table: Table | None = None

    def good_sums(self) -> tuple[int, ...]:
        sums = range(self.dice, self.dice * max(D6) + 1)
        return tuple(pips for pips in sums if self.band(pips + self.bonus).good)

    def band_of(self, values: list[int]) -> Band:
        return self.band(sum(values) + self.bonus)

    def is_good(self, values: list[int]) -> bool:
        return self.band_of(values).good

    def chance_of_good(self) -> Fraction:
        ways = ways_to_roll(self.dice)
        return Fraction(sum(ways[pips] for pips in self.good_sums()), ways.total())

    def band(self, total: int) -> Band:
        """TA-5: clamped to the table."""
        for band in self.bands:
            if total <= band.up_to:
                return band
        return self.bands[-1]


@cache
def ways_to_roll(dice: int) -> Counter[int]:
    """By their sum."""
    return Counter(map(sum, product(D6, repeat=dice)))


def at_most(limit: int, success: Text, failure: Text) -> tuple[Band, ...]:
    return Band(limit, success, good=True), Band(limit + 1, failure)


def at_least(least: int, success: Text, failure: Text) -> tuple[Band, ...]:
    return Band(least - 1, failure), Band(least, success, good=True)
