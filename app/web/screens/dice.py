"""How each die fell, beside how it should fall on average."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from app.engine.fairness import Throw, tally
from app.rooms.room import Room
from app.web.screens import people


class Bar(NamedTuple):
    fell: int
    expected: float


class Row(NamedTuple):
    who: Markup
    colour: str
    rolls: int
    bars: tuple[Bar, ...]

    @property
    def tallest(self) -> float:
        return max(max(bar.fell, bar.expected) for bar in self.bars)


class Chart(NamedTuple):
    die: str
    faces: tuple[str, ...]
    rows: tuple[Row, ...]


def charts(room: Room, throws: Iterable[Throw]) -> Iterator[Chart]:
    fallen = tally(room.game.dice, throws)
    names = [*enumerate(people.cast_of(room)), (None, Markup("The table"))]
    for die, faces in room.game.dice.items():
        by_seat = fallen.get(die, {})
        rows = [
            _row(name, people.colour_of(room, seat), faces, by_seat[seat])
            for seat, name in names
            if seat in by_seat
        ]
        if len(rows) > 1:
            rows.append(_row(Markup("All"), "seat-none", faces, sum(by_seat.values(), Counter())))
        if rows:
            yield Chart(die, tuple(map(str, dict.fromkeys(faces))), tuple(rows))


def _row(who: Markup, colour: str, faces: Sequence[object], fell: Counter[object]) -> Row:
    rolls = fell.total()
    bars = (Bar(fell[face], rolls * sides / len(faces)) for face, sides in Counter(faces).items())
    return Row(who, colour, rolls, tuple(bars))
