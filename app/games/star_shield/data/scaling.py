"""Figures that depend on how many heroes play."""

from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class ByHeroes(NamedTuple, Generic[T]):
    two: T
    three: T
    four: T

    def of(self, heroes: int) -> T:
        return (self.two, self.three, self.four)[heroes - 2]
