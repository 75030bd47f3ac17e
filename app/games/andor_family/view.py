"""AF-40: what some seats may know."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from app.engine.phrases import Seat
from app.engine.views import public_fields
from app.games.andor_family.data.heroes import HeroKind
from app.games.andor_family.data.tokens import Fog, MineToken
from app.games.andor_family.state import Public, State

FaceT = TypeVar("FaceT")


class View(Public, kw_only=True):
    """A face-down token is None unless one of `seats` knows it."""

    seats: tuple[Seat, ...]
    fog: dict[str, Fog | None]
    mine: dict[str, MineToken | None]
    letters: dict[str, HeroKind | None]
    plants: list[str]
    books: int


def knows(public: Public, seat: Seat, space: str) -> bool:
    if public.memory_aid:
        return seat in public.looked.get(space, ())
    return space in public.heroes[seat].glimpses


def view(state: State, seats: frozenset[Seat]) -> View:
    known = {space for space in state.looked if any(knows(state, seat, space) for seat in seats)}

    def masked(tokens: Mapping[str, FaceT]) -> dict[str, FaceT | None]:
        faces: dict[str, FaceT | None] = dict.fromkeys(sorted(tokens))
        for space in known.intersection(tokens):
            faces[space] = tokens[space]
        return faces

    return View(
        **public_fields(state, Public),
        seats=tuple(sorted(seats)),
        fog=masked(state.fog),
        mine=masked(state.mine),
        letters=masked(state.letters),
        plants=sorted(state.plants),
        books=len(state.books),
    )


def open_view(state: State) -> View:
    public = view(state, frozenset())
    return replace(public, fog=state.fog, mine=state.mine, letters=state.letters)
