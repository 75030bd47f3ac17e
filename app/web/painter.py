"""Keeps one page up to date: first the whole stage, then only what changed."""

from collections.abc import Iterable

from markupsafe import Markup

from app.rooms import seating
from app.rooms.room import Room
from app.web.screens import feeds, lobby, table
from app.web.templating import Fragment, environment, render
from app.web.visitors import Visitor, room_path

# Plain strings, for speed: only our own ids and finished HTML go into them.
_MORPH_INSIDE = '<div id="{}" hx-swap-oob="innerMorph">{}</div>'
# A bare <g> would be parsed as HTML, and stay invisible.
_MORPH_ON_BOARD = '<svg><g id="{}" hx-swap-oob="innerMorph">{}</g></svg>'
_APPEND = '<ol id="{}" hx-swap-oob="beforeend">{}</ol>'
_MOVE_NUMBER = (
    '<main id="table" data-move="{}" hx-morph-skip-children hx-swap-oob="outerMorph"></main>'
)


class Painter:
    def __init__(self, room: Room, visitor: Visitor) -> None:
        self._room = room
        self._visitor = visitor
        self._painted: dict[str, Fragment] = {}
        self._layout: object = None
        self._move = -1
        self._chat_line = -1

    def stage(self) -> Markup:
        room = self._room
        self._layout, self._painted = self._current_layout(), self._regions()
        self._move = self._chat_line = -1
        story, chat = self._new_lines()
        template = f"games/{room.game.id}/table.html" if room.match else "lobby.html"
        html = environment.get_template(template).render(
            game=room.game,
            room_path=room_path(room.id),
            scenery=room.game.display.scenery,
            seats=len(room.roster.players),
            move=self._move,
            regions={name: render(fragment) for name, fragment in self._painted.items()},
            story=story,
            chat=chat,
        )
        return Markup(html)

    def frame(self) -> str:
        """What to send so that the page shows the room as it is now. Empty if it already does."""
        if self._layout != self._current_layout():
            return _MORPH_INSIDE.format("stage", self.stage())
        before, self._painted = self._painted, self._regions()
        parts = [
            (_MORPH_ON_BOARD if fragment.on_board else _MORPH_INSIDE).format(
                f"region-{name}", render(fragment)
            )
            for name, fragment in self._painted.items()
            if fragment != before.get(name)
        ]
        move = self._move
        for feed, lines in zip(("story", "chat"), self._new_lines(), strict=True):
            if lines:
                parts.append(_APPEND.format(feed, lines))
        if self._move != move:
            parts.append(_MOVE_NUMBER.format(self._move))
        return "".join(parts)

    def _current_layout(self) -> object:
        # Other seats may read other lines of the story, so a change of seats repaints it all.
        if self._room.match:
            return seating.seats_of(self._room.roster, self._visitor.browser)
        return "lobby"

    def _regions(self) -> dict[str, Fragment]:
        if self._room.match:
            return table.regions(self._room, self._room.match, self._visitor)
        return lobby.regions(self._room, self._visitor)

    def _new_lines(self) -> tuple[Markup, Markup]:
        room = self._room
        seats = seating.seats_of(room.roster, self._visitor.browser)
        story = _joined(feeds.story(room, seats, self._move))
        chat = _joined(feeds.chat(room, self._chat_line))
        self._move = room.match.move if room.match else -1
        self._chat_line = room.chat[-1].number if room.chat else -1
        return story, chat


def _joined(fragments: Iterable[Fragment]) -> Markup:
    return Markup().join(render(fragment) for fragment in fragments)
