"""A game's own regions: its pieces and its panels."""

from collections.abc import Iterable
from typing import Any
from weakref import WeakKeyDictionary

from msgspec import Struct

from app.engine.drawing import Region
from app.engine.game import AnyGame
from app.engine.parts import NO_SUBJECTS, Drawing, Part, draw_part
from app.engine.views import replaced_fields, watched
from app.rooms.room import Room
from app.web.render.fragments import Fragment
from app.web.render.layers import Layer


def fragments(game: AnyGame, regions: Iterable[Region]) -> dict[str, Fragment]:
    pieces, panels = f"games/{game.id}/pieces.html", f"games/{game.id}/panels.html"
    return {
        of.name: Fragment(pieces if of.on_board else panels, of.macro, of.shows, of.on_board)
        for of in regions
    }


class _Follower:
    """One part, kept up to date with view after view."""

    def __init__(self, game: AnyGame, part: Part[Any]) -> None:
        self._game = game
        self._drawings: dict[int, Drawing] = {}
        self.part = part
        self.layers: dict[int, Layer] = {}
        self.fields: set[str] = set()
        """All that it has ever read."""

    def follow(self, view: Struct, subjects: Iterable[object]) -> None:
        for index, subject in enumerate(subjects):
            before = self._drawings.get(index)
            if before and before.holds_for(view, subject):
                continue
            drawing = self._drawings[index] = draw_part(self.part, view, subject)
            self.fields.update(drawing.fields)
            if not before or before.regions != drawing.regions:
                self.layers[index] = Layer(fragments(self._game, drawing.regions))


class _PublicFollower(_Follower):
    """It follows the spectator's view, for all the viewers of a room."""

    view: Struct | None = None

    def catch_up(self, view: Struct) -> None:
        if self.part.subjects:
            stand_in = watched(view)
            self.follow(view, self.part.subjects(stand_in))
            self.fields.update(vars(stand_in))
        else:
            self.follow(view, NO_SUBJECTS)
        self.view = view


_PUBLIC_FOLLOWERS: WeakKeyDictionary[Room, list[_PublicFollower]] = WeakKeyDictionary()


class Board:
    """One viewer's. Only the parts that read what is private to them are drawn for them alone."""

    def __init__(self, room: Room) -> None:
        self._game = room.game
        if room not in _PUBLIC_FOLLOWERS:
            parts = room.game.display.parts
            _PUBLIC_FOLLOWERS[room] = [_PublicFollower(room.game, part) for part in parts]
        self._public = _PUBLIC_FOLLOWERS[room]
        self._own: dict[_Follower, _Follower] = {}

    def layers(self, public_view: Struct, view: Struct) -> list[Layer]:
        private = replaced_fields(view, public_view)
        layers: list[Layer] = []
        for public in self._public:
            if public.view is not public_view and private.isdisjoint(public.fields):
                public.catch_up(public_view)
            # Catching up may have led it to a private field.
            shown = public if private.isdisjoint(public.fields) else self._for_me(public, view)
            layers += shown.layers.values()
        return layers

    def _for_me(self, public: _Follower, view: Struct) -> _Follower:
        if public not in self._own:
            self._own[public] = _Follower(self._game, public.part)
        own = self._own[public]
        own.follow(view, own.part.subjects_in(view))
        return own
