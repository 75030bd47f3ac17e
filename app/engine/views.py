"""What the views of all games have in common."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec import Struct

from app.engine.seats import Seat

ViewT = TypeVar("ViewT")


def public_fields(state: Struct, public: type[Struct]) -> dict[str, Any]:
    """For a view that adds to the same `public` base as the state. The values are not copied."""
    return {name: getattr(state, name) for name in public.__struct_fields__}


def seat_in_hand(seats: Sequence[Seat], active: Seat) -> Seat:
    """Whose sheet a device keeps at hand: the active seat's, unless it holds only others."""
    return active if active in seats or not seats else seats[0]
