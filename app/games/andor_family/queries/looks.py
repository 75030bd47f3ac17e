"""AF-40: who knows which face-down token."""

from collections.abc import Iterable, Mapping

from app.engine.seats import Seat
from app.games.andor_family.state import Public, State


def knows(public: Public, seat: Seat, space: str) -> bool:
    if public.memory_aid:
        return seat in public.looked.get(space, ())
    return space in public.heroes[seat].glimpses


def worth_a_look(state: State, spaces: Iterable[str]) -> list[str]:
    """With the memory aid, a second look would show nothing new."""
    return [
        space
        for space in sorted(spaces)
        if not (state.memory_aid and state.active in state.looked.get(space, ()))
    ]


def unknown_to_all(state: State, faces: Mapping[str, object]) -> list[str]:
    """The spaces of those tokens that no seat knows."""
    known = {
        space
        for space, seats in state.looked.items()
        if any(knows(state, seat, space) for seat in seats)
    }
    return sorted(space for space in faces if space not in known)
