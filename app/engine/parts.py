"""A game's display is cut into parts, and a move draws again only those that it touched.

What a part depends on is not declared. It is noted while the part is drawn: its subject, and
the fields of the view that it reads. So a part must depend on nothing else, must only read the
view, and must name the same regions every time.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from app.engine.drawing import Region
from app.engine.seats import Seat
from app.engine.views import seat_in_hand, watched

ViewT = TypeVar("ViewT")
SubjectT = TypeVar("SubjectT")

NO_SUBJECTS = (None,)
"""Such a part is drawn once."""


class Part(Struct, Generic[ViewT], frozen=True):
    draw: Callable[[ViewT, Any], Iterable[Region]]
    subjects: Callable[[ViewT], Sequence[object]] | None = None

    def subjects_in(self, view: ViewT) -> Sequence[object]:
        return self.subjects(view) if self.subjects else NO_SUBJECTS

    def regions(self, view: ViewT) -> Iterator[Region]:
        for subject in self.subjects_in(view):
            yield from self.draw(view, subject)


def part(draw: Callable[[ViewT], Iterable[Region]]) -> Part[ViewT]:
    return Part(lambda view, subject: draw(view))


def part_for_each(
    subjects: Callable[[ViewT], Sequence[SubjectT]],
    draw: Callable[[ViewT, SubjectT], Iterable[Region]],
) -> Part[ViewT]:
    """One for each hero, say, so that a move of one leaves the others. Their number is fixed."""
    return Part(draw, subjects)


class SeatedView(Protocol):
    @property
    def active(self) -> Seat: ...

    @property
    def seats(self) -> Sequence[Seat]:
        """Those that the viewer holds."""


SeatedT = TypeVar("SeatedT", bound=SeatedView)


def hero_sheets(
    heroes: Callable[[SeatedT], Sequence[SubjectT]],
    listed: Callable[[SeatedT, SubjectT], Iterable[Region]],
    own: Callable[[SeatedT, SubjectT], Iterable[Region]],
) -> tuple[Part[SeatedT], ...]:
    """A sheet for each seat in the list of players, and one for the hero in the viewer's hand."""

    def in_hand(view: SeatedT) -> list[SubjectT]:
        return [heroes(view)[seat_in_hand(view.seats, view.active)]]

    return part_for_each(heroes, listed), part_for_each(in_hand, own)


class Drawing(Struct):
    """A part's regions for one subject, and all that they were made from."""

    regions: list[Region]
    subject: object
    fields: tuple[str, ...]
    read: Callable[[Any], object]
    values: object

    def holds_for(self, view: object, subject: object) -> bool:
        return subject == self.subject and self.read(view) == self.values


def draw_part(drawn: Part[ViewT], view: ViewT, subject: object) -> Drawing:
    stand_in = watched(view)
    regions = list(drawn.draw(stand_in, subject))
    fields = tuple(vars(stand_in))
    read = attrgetter(*fields) if fields else type
    return Drawing(regions, subject, fields, read, read(view))
