"""The story and the chat. They only grow, so a page is sent just their new lines."""

from functools import lru_cache

import msgspec
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup
from msgspec import Struct

from app.engine.game import AnyGame
from app.engine.log import Cue, Entry, Showcase, visible
from app.engine.seats import Seat
from app.rooms.history.story import passages
from app.rooms.room import Room
from app.storage.records import ChatLine, StoredLog
from app.text.languages import Language
from app.web.render.templating import cached_macro, macro
from app.web.render.text import Cast, text_html
from app.web.screens import people

TEMPLATE = "regions/feeds.html"


class Card(Struct, frozen=True):
    showcase: Showcase
    figure: str | None


class Line(Struct, frozen=True):
    text: Markup
    taken_back: bool
    lesson: bool
    cues: Markup
    cards: tuple[Card, ...]
    game: str
    rule: str


class Passage(Struct, frozen=True):
    move: int
    lines: tuple[Line, ...]


class ShownChatLine(Struct, frozen=True):
    line: ChatLine
    colour: str


def story(
    room: Room, seats: frozenset[Seat], cast: Cast, after_move: int, language: Language
) -> str:
    """`cast` is that of today's players, who made most of the moves."""
    roster, html = room.roster, []
    if (last := room.story.last) and _is_one_new_move(room, last, after_move):
        entries = visible(last.entries, seats)
        return _passage(room.game, after_move + 1, entries, (cast,) * len(entries), language)
    for move, lines in passages(roster, reversed(room.story), seats, after_move):
        casts = tuple(
            cast if players is roster.players else people.cast_of(room, players)
            for _, players in lines
        )
        html.append(_passage(room.game, move, tuple(line.entry for line in lines), casts, language))
    return "".join(html)


def _is_one_new_move(room: Room, move: StoredLog, after_move: int) -> bool:
    """The usual case: it takes nothing back, and was made by today's players."""
    if move.number != after_move + 1:
        return False
    return move.restores is None and room.roster.players_at(move.number) is room.roster.players


@lru_cache(maxsize=256)
def _passage(
    game: AnyGame,
    move: int,
    entries: tuple[Entry, ...],
    casts: tuple[Cast, ...],
    language: Language,
) -> str:
    lines = tuple(line_of(game, *each, language) for each in zip(entries, casts, strict=True))
    return macro(TEMPLATE, "passage", Passage(move, lines), language) if lines else ""


def line_of(game: AnyGame, entry: Entry, cast: Cast, language: Language) -> Line:
    cues = _cues_attribute(entry.cues) if entry.cues else Markup()
    showcases = (cue for cue in entry.cues if isinstance(cue, Showcase))
    cards = tuple(Card(each, game.display.figures.get(each.thing.icon)) for each in showcases)
    text = text_html(entry.message, language, cast)
    return Line(text, entry.taken_back, entry.lesson, cues, cards, game.id, entry.rule)


@lru_cache(maxsize=1024)
def _cues_attribute(cues: tuple[Cue, ...]) -> Markup:
    """JSON for single quotes. A showcase is drawn beside the line, so only its icon is given."""
    brief = [
        {"type": "Showcase", "icon": cue.thing.icon} if isinstance(cue, Showcase) else cue
        for cue in cues
    ]
    return htmlsafe_json_dumps(msgspec.to_builtins(brief), separators=(",", ":"))


def chat(room: Room, after_line: int, language: Language) -> str:
    lines = [line for line in room.chat if line.number > after_line]
    shown = (shown_chat_line(room, line) for line in lines)
    return "".join(cached_macro(TEMPLATE, "chat_line", each, language) for each in shown)


def shown_chat_line(room: Room, line: ChatLine) -> ShownChatLine:
    return ShownChatLine(line, people.colour_of(room, line.seat))
