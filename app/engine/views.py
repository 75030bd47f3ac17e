"""What the views of all games have in common."""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import is_not
from types import FunctionType
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import astuple

from app.engine.seats import Seat

ViewT = TypeVar("ViewT")


def public_fields(state: Struct, public: type[Struct]) -> dict[str, Any]:
    """For a view that adds to the same `public` base as the state. The values are not copied."""
    return {name: getattr(state, name) for name in public.__struct_fields__}


def seat_in_hand(seats: Sequence[Seat], active: Seat) -> Seat:
    """Whose sheet a device keeps at hand: the active seat's, unless it holds only others."""
    return active if active in seats or not seats else seats[0]


def replaced_fields(view: Struct, original: Struct) -> set[str]:
    """Those that do not hold the very same object in both."""
    return set(compress(view.__struct_fields__, map(is_not, astuple(view), astuple(original))))


def watched(view: ViewT) -> ViewT:
    """A stand-in for the view. Its `vars` are the fields that have been read through it."""
    view_type: Any = type(view)
    return cast(ViewT, _stand_in_type(view_type)(view))


class _StandIn:
    __slots__ = ("__dict__", "_view")

    def __init__(self, view: object) -> None:
        self._view = view


class _Field:
    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, stand_in: _StandIn, owner: type) -> object:
        value = stand_in.__dict__[self._name] = getattr(stand_in._view, self._name)
        return value


@cache
def _stand_in_type(view_type: type[Struct]) -> type[_StandIn]:
    # It borrows the view's methods and properties, so that what they read is noted too.
    members: dict[str, object] = {
        name: member
        for base in reversed(view_type.__mro__)
        for name, member in vars(base).items()
        if isinstance(member, FunctionType | property)
    }
    fields = {name: _Field(name) for name in view_type.__struct_fields__}
    return type(f"Watched{view_type.__name__}", (_StandIn,), members | fields)
