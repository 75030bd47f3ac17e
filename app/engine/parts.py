"""A game's display is cut into parts, and a move draws again only those that it touched.

A part may depend only on its subject and on the view's fields, must not change them, and must
name the same regions every time. `app/web/render/read_tracking.py` relies on this.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from app.engine.drawing import Region
from app.engine.seats import Seat
from app.engine.views import seat_in_hand

ViewT = TypeVar("ViewT")
SubjectT = TypeVar("SubjectT")


class Part(Struct, Generic[ViewT], frozen=True):
    draw: Callable[[ViewT, Any], Iterable[Region]]
    subjects: Callable[[ViewT], Sequence[object]] | None = None

    def subjects_in(self, view: ViewT) -> Sequence[object]:
        """A part without subjects is drawn once."""
        return self.subjects(view) if self.subjects else (None,)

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
