"""Where everything stands. Field names are a storage format."""

from msgspec import Struct

from app.engine.seats import Seat


class Public(Struct, kw_only=True):
    runners: list[int]
    """By seat, an index into `PLACES`."""
    active: Seat
    warned: list[Seat] = []
    """Who knows which stone is loose."""


class State(Public, kw_only=True):
    loose: int
