"""A game's display is cut into parts, and a move draws again only those that it touched.

What a part depends on is not declared. It is noted while the part is drawn: its subject, and
the fields of the view that it reads. So a part must depend on nothing else, must only read the
view, and must name the same regions every time.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from operator import attrgetter
from types import FunctionType
from typing import Any, Generic, TypeVar

from msgspec import Struct

from app.engine.drawing import Region

ViewT = TypeVar("ViewT")
SubjectT = TypeVar("SubjectT")


class Part(Struct, Generic[ViewT], frozen=True):
    draw: Callable[[ViewT, Any], Iterable[Region]]
    subjects: Callable[[ViewT], Sequence[object]] | None = None

    def regions(self, view: ViewT) -> Iterator[Region]:
        for subject in self.subjects(view) if self.subjects else (None,):
            yield from self.draw(view, subject)


def part(draw: Callable[[ViewT], Iterable[Region]]) -> Part[ViewT]:
    return Part(lambda view, subject: draw(view))


def part_for_each(
    subjects: Callable[[ViewT], Sequence[SubjectT]],
    draw: Callable[[ViewT, SubjectT], Iterable[Region]],
) -> Part[ViewT]:
    """One for each hero, say, so that a move of one leaves the others. Their number is fixed."""
    return Part(draw, subjects)


class Drawing(Struct):
    """A part's regions, and all that they were made from."""

    regions: list[Region]
    subject: object
    read: Callable[[Any], object]
    values: object

    def holds_for(self, view: object, subject: object) -> bool:
        values = self.read(view)
        if (subject, values) != (self.subject, self.values):
            return False
        # The next viewer's are mostly the very same objects, which compare at once.
        self.subject, self.values = subject, values
        return True


def draw_part(drawn: Part[ViewT], view: ViewT, subject: object) -> Drawing:
    view_type: Any = type(view)
    watched: Any = _watched_type(view_type)(view)
    regions = list(drawn.draw(watched, subject))
    fields = vars(watched)
    read = attrgetter(*fields) if fields else type
    return Drawing(regions, subject, read, read(view))


class _Watched:
    """Stands in for a view. Its `__dict__` gathers the fields that are read."""

    __slots__ = ("__dict__", "_view")

    def __init__(self, view: object) -> None:
        self._view = view


class _Field:
    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, watched: _Watched, owner: type) -> object:
        value = watched.__dict__[self._name] = getattr(watched._view, self._name)
        return value


@cache
def _watched_type(view_type: type[Struct]) -> type[_Watched]:
    # It borrows the view's methods and properties, so that what they read is noted too.
    members: dict[str, object] = {
        name: member
        for base in reversed(view_type.__mro__)
        for name, member in vars(base).items()
        if isinstance(member, FunctionType | property)
    }
    fields = {name: _Field(name) for name in view_type.__struct_fields__}
    return type(f"Watched{view_type.__name__}", (_Watched,), members | fields)
