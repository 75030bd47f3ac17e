"""How often each face of each die was rolled, beside the expected count."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from app.engine.fairness import Tally
from app.rooms.room import Room
from app.text.messages import Text, say, say_in
from app.web.render.names import player_html
from app.web.screens import people


class Bar(NamedTuple):
    rolled: int
    expected: float


class Row(NamedTuple):
    who: Markup | Text
    colour: str
    rolls: int
    bars: tuple[Bar, ...]

    @property
    def tallest(self) -> float:
        return max(max(bar.rolled, bar.expected) for bar in self.bars)


class Chart(NamedTuple):
    die: Text
    faces: tuple[Text, ...]
    rows: tuple[Row, ...]


def charts(room: Room, tally: Tally) -> Iterator[Chart]:
    for die_id, die in room.game.dice.items():
        faces, by_thrower = die.faces, tally.get(die_id, {})
        rows = []
        for thrower in sorted(filter(None, by_thrower), key=lambda thrower: thrower.seat):
            colour = people.colour_of(room, thrower.seat)
            rows.append(_row(player_html(thrower.name, colour), colour, faces, by_thrower[thrower]))
        if None in by_thrower:
            rows.append(_row(say("The table"), "seat-none", faces, by_thrower[None]))
        if len(rows) > 1:
            together = sum(by_thrower.values(), Counter())
            rows.append(_row(say_in("throwers", "All"), "seat-none", faces, together))
        if rows:
            yield Chart(die.name, tuple(dict.fromkeys(faces)), tuple(rows))


def _row(who: Markup | Text, colour: str, faces: Sequence[Text], counts: Counter[Text]) -> Row:
    rolls = counts.total()
    bars = (Bar(counts[face], rolls * sides / len(faces)) for face, sides in Counter(faces).items())
    return Row(who, colour, rolls, tuple(bars))
