"""A game between two moves, and its stored form."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar, Union

import msgspec
from msgspec import Struct

from app.engine.play import Result
from app.engine.seats import Seat
from app.engine.steps import StateT, Step

StepT = TypeVar("StepT")

Upgrade = Callable[[dict[str, Any]], None]
"""Rewrites a position's JSON, in place, from one format to the next."""


class Undo(Struct, frozen=True):
    seat: Seat
    moves: tuple[int, ...]
    """The moves that this seat may still take back, latest last."""


class Position(Struct, Generic[StateT, StepT]):
    state: StateT
    stack: list[StepT]
    seats: int
    seed: str
    counter: int
    move: int = 0
    result: Result | None = None
    undo: Undo | None = None
    standing: dict[str, int] = {}
    """For each offer that is older than this move, the move since which it has stood."""


class UnreadablePosition(Exception):
    pass


class Codec(Generic[StateT]):
    def __init__(
        self,
        state_type: type[StateT],
        steps: Sequence[type[Step[Any]]],
        upgrades: Sequence[Upgrade],
    ) -> None:
        any_step: Any = Union[tuple(steps)]  # noqa: UP007
        self.type: Any = Position[state_type, any_step]  # type: ignore[valid-type]
        self.format = len(upgrades) + 1
        self._upgrades = upgrades
        self._encoder = msgspec.json.Encoder(order="deterministic")
        self._decoder: msgspec.json.Decoder[Position[StateT, Step[StateT]]]
        self._decoder = msgspec.json.Decoder(self.type)

    def encode(self, position: Position[StateT, Step[StateT]]) -> bytes:
        return self._encoder.encode(position)

    def decode(self, data: bytes) -> Position[StateT, Step[StateT]]:
        return self._decoder.decode(data)

    def upgraded(self, data: bytes, stored_format: int) -> bytes:
        if stored_format > self.format:
            raise UnreadablePosition(
                f"It was saved in format {stored_format}; this version reads up to {self.format}."
            )
        if stored_format == self.format:
            return data
        document = msgspec.json.decode(data)
        for upgrade in self._upgrades[stored_format - 1 :]:
            upgrade(document)
        return self._encoder.encode(document)
