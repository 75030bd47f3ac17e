"""A game's own regions: its pieces and its panels."""

from collections.abc import Iterable
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from app.engine.drawing import Region
from app.engine.game import AnyGame
from app.engine.parts import Drawing, Part, draw_part
from app.rooms.room import Room
from app.web.layers import Layer
from app.web.templating import Fragment


class _Drawn(NamedTuple):
    drawing: Drawing
    layer: Layer


_LATEST: WeakKeyDictionary[Room, dict[int, _Drawn]] = WeakKeyDictionary()
"""Of each part, what was last shown to anyone in the room."""


def fragments(game: AnyGame, regions: Iterable[Region]) -> dict[str, Fragment]:
    pieces, panels = f"games/{game.id}/pieces.html", f"games/{game.id}/panels.html"
    return {
        name: Fragment(pieces if on_board else panels, macro, shows, on_board)
        for name, macro, shows, on_board in regions
    }


class Board:
    """One viewer's. A drawing is taken over from another viewer only if everything that went
    into it is the same in both views, so that tells no secret."""

    def __init__(self, room: Room) -> None:
        self._game = room.game
        self._own: dict[int, _Drawn] = {}
        self._latest = _LATEST.setdefault(room, {})

    def layers(self, view: object) -> list[Layer]:
        layers: list[Layer] = []
        for part in self._game.display.parts:
            for subject in part.subjects(view) if part.subjects else (None,):
                slot = len(layers)
                drawn = self._latest.get(slot)
                if not (drawn and drawn.drawing.holds_for(view, subject)):
                    drawn = self._latest[slot] = self._own_or_new(slot, part, view, subject)
                self._own[slot] = drawn
                layers.append(drawn.layer)
        return layers

    def _own_or_new(self, slot: int, part: Part[Any], view: object, subject: object) -> _Drawn:
        own = self._own.get(slot)
        if own and own is not self._latest[slot] and own.drawing.holds_for(view, subject):
            return own
        drawing = draw_part(part, view, subject)
        if own and own.drawing.regions == drawing.regions:
            return _Drawn(drawing, own.layer)
        return _Drawn(drawing, Layer(fragments(self._game, drawing.regions)))
