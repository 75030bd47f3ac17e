"""Offers on the board, as one list from which `static/js/marks.js` draws the marks."""

from collections.abc import Mapping, Sequence
from itertools import chain

import msgspec
from msgspec import Struct

from app.engine.drawing import Point
from app.engine.match import Action
from app.engine.stakes import Stake
from app.text.messages import Text
from app.web.render.templating import cached_macro
from app.web.screens.buttons import TEMPLATE, Look


class Shape(Struct, frozen=True):
    """What a mark looks like, wherever it stands. A prompt has only a few."""

    follows_pick: bool
    quiet: bool
    warning: Text | None
    certain: bool
    cost: Text | None = None
    dear: bool = False
    at_once: bool = False


class Mark(Struct, array_like=True):
    action: str
    shape: int
    spot: str
    piece: str
    route: tuple[str, ...]


class MarkList(Struct):
    shapes: list[str]
    """As SVG."""
    spots: dict[str, Point]
    marks: list[Mark]


class Pick(Struct, frozen=True):
    piece: str
    at: Point
    first: bool


def html(
    actions: Sequence[Action], spots: Mapping[str, Point], stakes: Mapping[str, Stake], look: Look
) -> str:
    marks: list[Mark] = []
    shapes: dict[Shape, int] = {}
    first_piece = ""
    for action in actions:
        if not (target := action.offer.target):
            continue
        spot, piece, quiet = target.spot, target.piece, action.offer.menu is not None
        stake = stakes.get(action.id)
        warning, certain = (look.warning(stake), stake.is_certain) if stake else (None, False)
        at_once = target.at_once and not stake
        shape = Shape(bool(piece), quiet, warning, certain, target.cost, target.dear, at_once)
        number = shapes.setdefault(shape, len(shapes))
        marks.append(Mark(action.id, number, spot, piece, target.route))
        if target.either_way:
            number = shapes.setdefault(Shape(True, quiet, warning, certain), len(shapes))
            marks.append(Mark(action.id, number, piece, spot, target.route[::-1]))
        elif not first_piece:
            first_piece = piece
    if not marks:
        return ""
    drawn = [cached_macro(look.template, "mark", shape, look.language) for shape in shapes]
    listed = MarkList(drawn, _places_of(marks, spots), marks)
    quoted = msgspec.json.encode(listed).decode().replace("&", "&amp;").replace("'", "&#39;")
    picks = _picks(marks, first_piece, spots, look)
    return f"{picks}<g data-mark-list='{quoted}' hx-morph-skip-children></g>"


def _places_of(marks: list[Mark], spots: Mapping[str, Point]) -> dict[str, Point]:
    places = {mark.spot: spots[mark.spot] for mark in marks}
    # Most spots on a route are the goal of a shorter one.
    passed = set(chain.from_iterable([mark.route for mark in marks])).difference(places)
    return places | {name: spots[name] for name in sorted(passed)}


def _picks(marks: list[Mark], first: str, spots: Mapping[str, Point], look: Look) -> str:
    """The pieces to tap before a spot. The page picks the `first` by itself."""
    pieces = dict.fromkeys([mark.piece for mark in marks if mark.piece])
    picks = [Pick(piece, spots[piece], piece == first) for piece in pieces]
    return "".join([cached_macro(TEMPLATE, "pick", pick, look.language) for pick in picks])
