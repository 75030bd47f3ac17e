"""Keeps one page up to date: first the whole content, then only what changed."""

from itertools import chain, takewhile

from markupsafe import Markup

from app.rooms.room import Room
from app.web.render.regions import Regions, by_name, morph, swaps
from app.web.render.templating import render_template
from app.web.screens import feeds, lobby, people
from app.web.screens.table import Table
from app.web.visitors import Visitor, room_path

_APPEND = '<ol id="{}" hx-swap-oob="beforeend">{}</ol>'
_MOVE = (
    '<main id="table" data-move="{}" data-awaited="{}" '
    'hx-morph-skip-children hx-swap-oob="outerMorph"></main>'
)


class LivePage:
    def __init__(self, room: Room, visitor: Visitor) -> None:
        self._room = room
        self._visitor = visitor
        self._language = visitor.language(room.game)
        self._table: Table | None = None
        self._groups: list[Regions] = []
        self._move = -1
        self._chat_line = -1

    def content(self) -> Markup:
        room = self._room
        self._table = Table(room, self._visitor) if room.match else None
        self._groups = self._current_groups()
        self._move = self._chat_line = -1
        story, chat = self._new_story(), self._new_chat()
        template = f"games/{room.game.id}/table.html" if room.match else "lobby.html"
        return render_template(
            template,
            self._language,
            game=room.game,
            room_path=room_path(room.id),
            scenery=room.game.display.scenery,
            seats=len(room.roster.players),
            move=self._move,
            awaited=people.awaited(room),
            regions=by_name(chain(*self._groups), room.game, self._language),
            story=Markup(story),
            chat=Markup(chat),
        )

    def frame(self) -> str:
        """What to send so that the page shows the room as it is now. Empty if it already does."""
        if self._needs_new_content():
            return morph("content", self.content())
        parts = self._changed_regions()
        move = self._move
        if story := self._new_story():
            parts.append(_APPEND.format("story", story))
        if chat := self._new_chat():
            parts.append(_APPEND.format("chat", chat))
        if self._move != move:
            parts.append(_MOVE.format(self._move, people.awaited(self._room)))
        return "".join(parts)

    def _needs_new_content(self) -> bool:
        if self._table is None:
            return not self._groups or self._room.match is not None
        # Other seats may read other lines of the story, so a change of seats sends it all again.
        if self._table.seats_have_changed():
            return True
        # Going back strikes out lines that the page has already.
        unsent = takewhile(lambda told: told.number > self._move, reversed(self._room.story))
        return any(told.is_rewind for told in unsent)

    def _changed_regions(self) -> list[str]:
        before, self._groups = self._groups, self._current_groups()
        return [
            swaps(old, new, self._room.game, self._language)
            for old, new in zip(before, self._groups, strict=True)
            if new is not old
        ]

    def _current_groups(self) -> list[Regions]:
        if self._table and self._room.match:
            return self._table.regions(self._room.match)
        return [lobby.regions(self._room, self._visitor)]

    def _new_story(self) -> str:
        room, table = self._room, self._table
        if not (table and room.match) or room.match.move == self._move:
            return ""
        story = feeds.story(room, table.seats, table.cast, self._move, self._language)
        self._move = room.match.move
        return story

    def _new_chat(self) -> str:
        room = self._room
        if not room.chat or room.chat[-1].number == self._chat_line:
            return ""
        chat = feeds.chat(room, self._chat_line, self._language)
        self._chat_line = room.chat[-1].number
        return chat
