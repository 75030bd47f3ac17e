"""A game as it stood after some move, on its own board and panels."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup
from msgspec.structs import replace

from app.engine.log import Entry
from app.engine.seats import Seat
from app.rooms.history import story
from app.rooms.history.past_moves import Moment, started
from app.rooms.people import seating
from app.rooms.room import Room
from app.web.render.templating import Cast, Fragment, environment, names_html, phrase_html, render
from app.web.screens import board, feeds, people
from app.web.visitors import Visitor, room_path


class Caption(NamedTuple):
    title: Markup
    detail: Markup


class Drawing(NamedTuple):
    """All that differs from move to move."""

    regions: dict[str, Markup]
    story: Markup
    caption: Caption


def stage(moment: Moment, visitor: Visitor) -> Markup:
    return framed(drawing(moment, visitor), moment, visitor)


def drawing(moment: Moment, visitor: Visitor) -> Drawing:
    room = moment.room
    game, match = room.game, started(room)
    every_seat = frozenset(range(len(room.roster.players)))
    seats = every_seat if moment.over else seating.seats_of(room.roster, visitor.browser)
    if moment.over and game.open_view:
        view = game.open_view(match.position.state)
    else:
        view = match.view(seats)
    fragments = board.fragments(game, game.display.regions(view))
    return Drawing(
        {name: render(fragment) for name, fragment in fragments.items()},
        Markup().join(map(render, _story(room, seats))),
        _caption(room, _whose_eyes(seats, moment.over)),
    )


def framed(drawn: Drawing, moment: Moment, visitor: Visitor) -> Markup:
    room = moment.room
    game, match = room.game, started(room)
    html = environment.get_template(f"games/{game.id}/table.html").render(
        frame="replay/table.html",
        game=game,
        room_path=room_path(room.id),
        scenery=game.display.scenery,
        seats=len(room.roster.players),
        players=people.people(room, visitor, room.roster.players_at(match.move)),
        move=match.move,
        awaited=people.awaited(room),
        last=moment.last,
        ended=match.result is not None,
        caption=drawn.caption,
        regions=drawn.regions,
        story=drawn.story,
    )
    return Markup(html)


def _story(room: Room, seats: frozenset[Seat]) -> Iterator[Fragment]:
    for move, told in story.passages(room.roster, reversed(room.story), seats):
        lines = tuple(_line(entry, people.cast_of(room, players)) for entry, players in told)
        yield Fragment(feeds.TEMPLATE, "passage", feeds.Passage(move, lines))


def _line(entry: Entry, cast: Cast) -> feeds.Line:
    """A private line says "you", so it is headed by whom it was for."""
    line = feeds.line_of(entry, cast)
    if not entry.audience:
        return line
    readers = names_html(cast[seat] for seat in entry.audience)
    return replace(line, text=Markup("To {}: {}").format(readers, line.text))


def _caption(room: Room, whose_eyes: str) -> Caption:
    match = started(room)
    cast = people.cast_of(room, room.roster.players_at(match.move))
    if match.result:
        return Caption(Markup.escape(match.result.title), phrase_html(match.result.reason, cast))
    awaited = names_html(cast[seat] for seat in match.waiting_for)
    title = Markup("{} to play").format(awaited) if awaited else Markup("A short pause")
    return Caption(title, Markup.escape(whose_eyes))


def _whose_eyes(seats: frozenset[Seat], over: bool) -> str:
    if over:
        return "The game is over, so its secrets are shown."
    return f"Only what {'you' if seats else 'a spectator'} could know then is shown."
