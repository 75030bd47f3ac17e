"""The odds of each outcome of something that uses chance, found by playing it again and again.

Each play takes a way through the dice that no earlier one took. Once all ways are taken the odds
are exact, and until then they are an estimate from an even spread of ways.
"""

import random
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from typing import Generic, TypeVar

from app.engine.chance import Chance

T = TypeVar("T")
OutcomeT = TypeVar("OutcomeT", bound=Hashable)


class _Fork(Generic[OutcomeT]):
    """A point in a play: either a use of chance, with a branch for each side, or the end."""

    def __init__(self) -> None:
        self.branches: dict[int, _Fork[OutcomeT]] = {}
        self.unfinished: deque[int] = deque()
        """The sides with ways left to take. The one just taken is last."""
        self.outcome: OutcomeT | None = None

    def odds(self) -> dict[OutcomeT, Fraction]:
        if self.outcome is not None:
            return {self.outcome: Fraction(1)}
        summed: dict[OutcomeT, Fraction] = defaultdict(Fraction)
        for branch in self.branches.values():
            for outcome, odds in branch.odds().items():
                summed[outcome] += odds
        return {outcome: odds / len(self.branches) for outcome, odds in summed.items()}


class _Steered(Chance, Generic[OutcomeT]):
    """Falls on the side that has waited longest at each fork."""

    def __init__(self, start: _Fork[OutcomeT], rng: random.Random) -> None:
        super().__init__(seed="", counter=0)
        self.way = [start]
        self._rng = rng

    def pick(self, what: str, options: Sequence[T]) -> T:
        fork = self.way[-1]
        if not fork.branches:
            fork.unfinished.extend(self._rng.sample(range(len(options)), len(options)))
        side = fork.unfinished[0]
        fork.unfinished.rotate(-1)
        self.way.append(fork.branches.setdefault(side, _Fork()))
        return options[side]

    def turn_up(self, what: str, actual: T, could_be: Callable[[], Sequence[T]]) -> T:
        return self.pick(what, could_be())


class Outcomes(Generic[OutcomeT]):
    def __init__(self, play: Callable[[Chance], OutcomeT]) -> None:
        """`play` must depend on nothing but the chance that it is given."""
        self._play = play
        self._start: _Fork[OutcomeT] = _Fork()
        # A fixed seed, so that everyone is shown the same estimate.
        self._rng = random.Random(0)
        self.exact = False

    def play_once_more(self) -> None:
        chance = _Steered(self._start, self._rng)
        outcome = self._play(chance)
        *forks, end = chance.way
        end.outcome = outcome
        for fork in reversed(forks):
            fork.unfinished.pop()
            if fork.unfinished:
                return
        self.exact = True

    def odds(self) -> dict[OutcomeT, Fraction]:
        return self._start.odds()
