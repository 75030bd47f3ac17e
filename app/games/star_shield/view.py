"""SS-4: what some seats may know."""

from msgspec.structs import replace

from app.engine.phrases import Seat
from app.games.star_shield.state import Public, State


class View(Public, kw_only=True):
    seats: tuple[Seat, ...]
    foreseen: int | None
    """The event that the omen showed, if it showed it to one of `seats`."""


def view(state: State, seats: frozenset[Seat]) -> View:
    saw_omen = state.omen is not None and state.omen.seat in seats
    return View(
        **{name: getattr(state, name) for name in Public.__struct_fields__},
        seats=tuple(sorted(seats)),
        foreseen=state.foreseen if saw_omen else None,
    )


def open_view(state: State) -> View:
    return replace(view(state, frozenset()), foreseen=state.foreseen if state.omen else None)
