"""Where pieces go on a space, so that none hides another."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from app.engine.drawing import Point
from app.games.star_shield.data.board import Space
from app.games.star_shield.display.scenery.geometry import FIELDS
from app.text.messages import Term, Text

PITCH = 60
"""From one full-sized piece to the next."""
SCALE_BY_COLUMNS = (1.0, 0.86, 0.7, 0.56)
FLATTENING = 0.88
"""Rows lie a little closer than columns, since most spaces are wider than they are tall."""


class Piece(Struct, frozen=True, cache_hash=True):
    space: Space
    look: Term
    explanation: Text | None
    name: str = ""
    """Its spot, if cues or offers refer to it."""
    tag: Text | None = None
    """A figure or a short word on its rim."""
    style: str = "figure"
    portrait: str = ""
    drawing: str = ""
    """Its id in `figures.svg`, if it stands upright."""
    at: Point | None = None
    """None until it is arranged."""
    scale: float = 1


def arranged(pieces: Iterable[Piece]) -> list[Piece]:
    """The same pieces in the same order, each with a place. One that has a place keeps it."""
    listed = list(pieces)
    crowds: dict[Space, list[int]] = defaultdict(list)
    for index, piece in enumerate(listed):
        if piece.at is None:
            crowds[piece.space].append(index)
    for crowd in crowds.values():
        if len(crowd) > 1:
            # Upright figures take the back row, where no other piece covers their heads.
            crowd.sort(key=lambda index: not listed[index].drawing)
        for position, index in enumerate(crowd):
            listed[index] = _placed(listed[index], position, len(crowd))
    return listed


@lru_cache(maxsize=8192)
def _placed(piece: Piece, position: int, crowd: int) -> Piece:
    columns = math.ceil(math.sqrt(crowd))
    rows = math.ceil(crowd / columns)
    scale = SCALE_BY_COLUMNS[min(columns, len(SCALE_BY_COLUMNS)) - 1]
    row, column = divmod(position, columns)
    in_this_row = min(columns, crowd - row * columns)
    offset = Point(
        round((column - (in_this_row - 1) / 2) * PITCH * scale),
        round((row - (rows - 1) / 2) * PITCH * scale * FLATTENING),
    )
    return replace(piece, at=FIELDS[piece.space].at.shifted(offset), scale=scale)
