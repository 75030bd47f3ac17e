"""The odds of each outcome of something that uses chance, found by playing it again and again.

Each play takes a way through the dice that no earlier one took. Once all ways are taken the odds
are exact, and until then they are an estimate from ways spread by their weight. Results that are
alike in all that matters are one way, with the weight of them all.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import Generic, TypeVar

from app.engine.chance import Chance, Matters, all_of_it

T = TypeVar("T")
OutcomeT = TypeVar("OutcomeT", bound=Hashable)


Side = tuple[int, ...]
"""The index of what is picked, or one for each die."""


_Result = tuple[Side, int, object]
"""A side, its weight, and what matters of it."""


class _Fork(Generic[OutcomeT]):
    """A point in a play: either a use of chance, with a branch for each side, or the end."""

    def __init__(self) -> None:
        self.branches: dict[Side, _Fork[OutcomeT]] = {}
        self.weights: dict[Side, int] = {}
        self.due: dict[Side, float] = {}
        """When each side with ways left is next taken. Twice the weight is twice as often."""
        self.taken: Side = ()
        self.outcome: OutcomeT | None = None

    def open(self, weights: dict[Side, int], rng: random.Random) -> None:
        self.weights = weights
        self.due = {side: (1 - rng.random()) / weight for side, weight in weights.items()}

    def take(self) -> "_Fork[OutcomeT]":
        self.taken = min(self.due, key=self.due.__getitem__)
        self.due[self.taken] += 1 / self.weights[self.taken]
        if self.taken not in self.branches:
            self.branches[self.taken] = _Fork()
        return self.branches[self.taken]

    def odds(self) -> dict[OutcomeT, Fraction]:
        if self.outcome is not None:
            return {self.outcome: Fraction(1)}
        summed: dict[OutcomeT, Fraction] = defaultdict(Fraction)
        shares = self._shares()
        for side, branch in self.branches.items():
            for outcome, odds in branch.odds().items():
                summed[outcome] += odds * shares[side]
        total = sum(shares.values())
        return {outcome: odds / total for outcome, odds in summed.items()}

    def _shares(self) -> dict[Side, Fraction]:
        """A light side that was taken also stands for those that were not: priority sampling."""
        untried = [due for side, due in self.due.items() if side not in self.branches]
        least = Fraction(1 / min(untried)).limit_denominator(1000) if untried else 0
        return {side: Fraction(max(self.weights[side], least)) for side in self.branches}


class _Steered(Chance, Generic[OutcomeT]):
    """Falls on the side that is due at each fork."""

    def __init__(self, start: _Fork[OutcomeT], rng: random.Random) -> None:
        super().__init__(seed="", counter=0)
        self.way = [start]
        self._rng = rng

    def pick(self, what: str, options: Sequence[T]) -> T:
        return self.draw(what, options, all_of_it)

    def draw(self, what: str, pile: Sequence[T], matters: Matters[T]) -> T:
        (index,) = self._take(((index,), 1, matters(it)) for index, it in enumerate(pile))
        return pile[index]

    def throw(
        self,
        what: str,
        faces: Sequence[T],
        dice: int,
        matters: Matters[list[T]],
        ordered: bool = False,
    ) -> list[T]:
        results = (
            (side, weight, matters([faces[index] for index in side]))
            for side, weight in _falls(len(faces), dice, ordered)
        )
        return [faces[index] for index in self._take(results)]

    def shuffled_face_down(self, what: str, things: Iterable[T]) -> list[T]:
        return list(things)

    def turn_up(
        self,
        what: str,
        actual: T,
        could_be: Callable[[], Sequence[T]],
        matters: Matters[T] = all_of_it,
    ) -> T:
        return self.draw(what, could_be(), matters)

    def _take(self, results: Iterable[_Result]) -> Side:
        fork = self.way[-1]
        if not fork.branches:
            fork.open(_merged(results), self._rng)
        self.way.append(fork.take())
        return fork.taken


def _merged(results: Iterable[_Result]) -> dict[Side, int]:
    """The first of each kind gets the weight of them all. A card need not be hashable."""
    kinds: list[object] = []
    sides: list[Side] = []
    weights: dict[Side, int] = {}
    for side, weight, kind in results:
        if kind in kinds:
            weights[sides[kinds.index(kind)]] += weight
        else:
            kinds.append(kind)
            sides.append(side)
            weights[side] = weight
    return weights


@lru_cache(maxsize=32)
def _falls(faces: int, dice: int, ordered: bool) -> list[tuple[Side, int]]:
    """With their weights. Unless `ordered`, each stands for all the orders that show it."""
    if ordered:
        return [(side, 1) for side in product(range(faces), repeat=dice)]
    return [
        (side, factorial(dice) // prod(map(factorial, Counter(side).values())))
        for side in combinations_with_replacement(range(faces), dice)
    ]


class Outcomes(Generic[OutcomeT]):
    def __init__(self, play: Callable[[Chance], OutcomeT]) -> None:
        """`play` must depend on nothing but the chance that it is given."""
        self._play = play
        self._start: _Fork[OutcomeT] = _Fork()
        # A fixed seed, so that everyone is shown the same estimate.
        self._rng = random.Random(0)
        self.exact = False
        self.seen: set[OutcomeT] = set()

    def play_once_more(self) -> None:
        chance = _Steered(self._start, self._rng)
        outcome = self._play(chance)
        *forks, end = chance.way
        end.outcome = outcome
        self.seen.add(outcome)
        for fork in reversed(forks):
            del fork.due[fork.taken]
            if fork.due:
                return
        self.exact = True

    def odds(self) -> dict[OutcomeT, Fraction]:
        return self._start.odds()
