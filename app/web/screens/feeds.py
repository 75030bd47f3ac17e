"""The story and the chat. They only grow, so a page is sent just their new lines."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

import msgspec
from markupsafe import Markup

from app.engine.log import Cue, Showcase, visible
from app.engine.phrases import Seat
from app.rooms.room import Room
from app.web.templating import Fragment, phrase_html

TEMPLATE = "regions/feeds.html"


class Line(NamedTuple):
    text: Markup
    taken_back: bool


class Passage(NamedTuple):
    move: int
    lines: tuple[Line, ...]
    cues: str
    showcases: tuple[Showcase, ...]


def story(room: Room, seats: frozenset[Seat], after_move: int) -> Iterator[Fragment]:
    names = room.roster.names
    for told in reversed(
        list(takewhile(lambda told: told.move > after_move, reversed(room.story)))
    ):
        if entries := visible(told.entries, seats):
            lines = tuple(Line(phrase_html(e.phrase, names), e.taken_back) for e in entries)
            cues: list[Cue] = [cue for entry in entries for cue in entry.cues]
            showcases = tuple(cue for cue in cues if isinstance(cue, Showcase))
            passage = Passage(told.move, lines, msgspec.json.encode(cues).decode(), showcases)
            yield Fragment(TEMPLATE, "passage", passage)


def chat(room: Room, after_line: int) -> Iterator[Fragment]:
    for line in reversed(
        list(takewhile(lambda line: line.number > after_line, reversed(room.chat)))
    ):
        yield Fragment(TEMPLATE, "chat_line", line)
