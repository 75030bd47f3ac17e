"""Where everything stands. Field names are a storage format."""

from msgspec import Struct

from app.engine.seats import Seat

PLACES = ("the near bank", *(f"stone {number}" for number in range(1, 7)), "the far bank")
NEAR_BANK, FAR_BANK = 0, len(PLACES) - 1
DIE = (1, 1, 2, 2, 3, 3)


class Public(Struct, kw_only=True):
    runners: list[int]
    """By seat, an index into `PLACES`."""
    active: Seat
    warned: list[Seat] = []
    """Who knows which stone is loose."""


class State(Public, kw_only=True):
    loose: int
