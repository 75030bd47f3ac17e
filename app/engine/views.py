"""What the views of all games have in common."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import attrgetter
from typing import Any

from msgspec import Struct

from app.engine.phrases import Seat


def public_fields(state: Struct, public: type[Struct]) -> dict[str, Any]:
    """For a view that adds to the same `public` base as the state. The values are not copied."""
    return dict(zip(public.__struct_fields__, _reader(public)(state), strict=False))


@cache
def _reader(public: type[Struct]) -> Callable[[Struct], tuple[object, ...]]:
    return attrgetter(*public.__struct_fields__)


def seat_in_hand(seats: Sequence[Seat], active: Seat) -> Seat:
    """Whose sheet a device keeps at hand: the active seat's, unless it holds only others."""
    return active if active in seats or not seats else seats[0]
