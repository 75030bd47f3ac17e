"""The story and the chat. They only grow, so a page is sent just their new lines."""

from itertools import takewhile
from typing import NamedTuple

import msgspec
from markupsafe import Markup

from app.engine.log import Entry, Showcase, visible
from app.engine.phrases import Seat
from app.rooms.room import Room
from app.storage.records import ChatLine
from app.web.screens import people
from app.web.templating import Cast, Fragment, phrase_html

TEMPLATE = "regions/feeds.html"


class Line(NamedTuple):
    text: Markup
    taken_back: bool
    lesson: bool
    cues: str
    showcases: tuple[Showcase, ...]


class Passage(NamedTuple):
    move: int
    lines: tuple[Line, ...]


class Said(NamedTuple):
    line: ChatLine
    colour: str


def story(room: Room, seats: frozenset[Seat], after_move: int) -> list[Fragment]:
    cast = people.cast_of(room)
    newest_first = []
    for told in takewhile(lambda told: told.move > after_move, reversed(room.story)):
        if lines := tuple(line_of(entry, cast) for entry in visible(told.entries, seats)):
            newest_first.append(Fragment(TEMPLATE, "passage", Passage(told.move, lines)))
    return newest_first[::-1]


def line_of(entry: Entry, cast: Cast) -> Line:
    cues = msgspec.json.encode(entry.cues).decode() if entry.cues else ""
    showcases = tuple(cue for cue in entry.cues if isinstance(cue, Showcase))
    return Line(phrase_html(entry.phrase, cast), entry.taken_back, entry.lesson, cues, showcases)


def chat(room: Room, after_line: int) -> list[Fragment]:
    newest_first = [
        Fragment(TEMPLATE, "chat_line", Said(line, people.colour_of(room, line.seat)))
        for line in takewhile(lambda line: line.number > after_line, reversed(room.chat))
    ]
    return newest_first[::-1]
