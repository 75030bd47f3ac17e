"""ST-2: what some seats may know."""

from msgspec.structs import replace

from app.engine.seats import Seat
from app.engine.views import public_fields
from app.games.stepping_stones.state import Public, State


class View(Public, kw_only=True):
    loose: int | None


def public_view(state: State) -> View:
    return View(**public_fields(state, Public), loose=None)


def private_view(view: View, state: State, seats: frozenset[Seat]) -> View:
    return view if seats.isdisjoint(state.warned) else replace(view, loose=state.loose)


def open_view(state: State) -> View:
    return replace(public_view(state), loose=state.loose)
