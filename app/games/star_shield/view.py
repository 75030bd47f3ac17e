"""SS-4: what some seats may know."""

from msgspec.structs import replace

from app.engine.seats import Seat
from app.engine.views import public_fields
from app.games.star_shield.state import Public, State


class View(Public, kw_only=True):
    headcount: int
    """A field here, so that a part which counts the heroes is not redrawn when one moves."""
    seats: tuple[Seat, ...]
    foreseen: int | None
    """The event that the omen showed, if it showed it to one of `seats`."""


def public_view(state: State) -> View:
    return View(**public_fields(state, Public), headcount=state.headcount, seats=(), foreseen=None)


def private_view(view: View, state: State, seats: frozenset[Seat]) -> View:
    return replace(view, seats=tuple(sorted(seats)), foreseen=_foreseen_by(state, seats))


def forget(state: State, seats: frozenset[Seat]) -> None:
    state.foreseen = _foreseen_by(state, seats)


def _foreseen_by(state: State, seats: frozenset[Seat]) -> int | None:
    return state.foreseen if state.omen and state.omen.seat in seats else None


def open_view(state: State) -> View:
    return replace(public_view(state), foreseen=state.foreseen if state.omen else None)
