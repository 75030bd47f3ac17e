"""The one source of chance: a secret seed and a counter."""

import hmac
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")

Matters = Callable[[T], object]
"""What of a result can matter to the stakes. A forecast tries one of those that are alike in it."""


def all_of_it(result: object) -> object:
    return result


def none_of_it(result: object) -> None:
    return None


class Roll(Struct, frozen=True):
    """One use of chance. `index` equals `fall(seed, counter, sides)`, whatever the rules."""

    what: str
    counter: int
    sides: int
    index: int


def fall(seed: str, counter: int, sides: int) -> int:
    # HMAC, so that earlier rolls say nothing of later ones. At 256 bits the modulo has no
    # measurable bias.
    digest = hmac.digest(seed.encode(), str(counter).encode(), "sha256")
    return int.from_bytes(digest) % sides


class Chance:
    def __init__(self, seed: str, counter: int) -> None:
        self.seed = seed
        self.counter = counter
        self.rolls: list[Roll] = []

    def pick(self, what: str, options: Sequence[T]) -> T:
        index = fall(self.seed, self.counter, len(options))
        self.rolls.append(Roll(what, self.counter, len(options), index))
        self.counter += 1
        return options[index]

    def draw(self, what: str, pile: Sequence[T], matters: Matters[T]) -> T:
        return self.pick(what, pile)

    def throw(
        self,
        what: str,
        faces: Sequence[T],
        dice: int,
        matters: Matters[list[T]],
        ordered: bool = False,
    ) -> list[T]:
        return [self.pick(what, faces) for _ in range(dice)]

    def turn_up(
        self,
        what: str,
        actual: T,
        could_be: Callable[[], Sequence[T]],
        matters: Matters[T] = all_of_it,
    ) -> T:
        """What lies face down was settled earlier. Only a forecast leaves it to chance."""
        return actual

    def shuffled_face_down(self, what: str, things: Iterable[T]) -> list[T]:
        """For a pile that is read only by `turn_up`, so that a forecast need not shuffle it."""
        return self.shuffled(what, things)

    def shuffled(self, what: str, things: Iterable[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.pick(what, range(len(left)))) for _ in range(len(left))]
