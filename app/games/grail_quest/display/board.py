"""The tiles as they lie, their counters, and the Grail."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from msgspec import Struct

from app.engine.drawing import Point, Region
from app.engine.parts import part, part_for_each
from app.games.grail_quest.data.board import GRAIL_PIECE, TILES, WHITE_VILLAGE, tile_of
from app.games.grail_quest.data.counters import SHADE
from app.games.grail_quest.data.types import Back
from app.games.grail_quest.data.wording import BACKS
from app.games.grail_quest.display.faces import FACES, Face
from app.games.grail_quest.display.scenery.geometry import (
    ON_TILE,
    TILE_CENTRE,
    TILE_SIZE,
    corner_of,
)
from app.games.grail_quest.display.scenery.placing import fanned_out, grail_offset
from app.games.grail_quest.display.scenery.tiles import DRAWN_TILES, DrawnTile
from app.games.grail_quest.queries import land
from app.games.grail_quest.view import View
from app.text.messages import Text


class Cover(Struct, frozen=True):
    back: Back
    about: Text


COVERS = {back: Cover(back, about) for back, about in BACKS.items()}


class Cell(Struct, frozen=True):
    spot: str
    corner: Point
    tile: DrawnTile | None
    backs: tuple[Back, ...]
    """Of the counters on a face-down tile."""
    cleared: bool
    """GQ-43: the Ranger has made a road of its passage."""
    size: Point = TILE_SIZE


class Counters(Struct, frozen=True):
    """Those on one tile, by space."""

    tile: str
    covered: dict[str, list[Back]]
    face_up: dict[str, list[str]]


class Pile(Struct, frozen=True):
    piece: str
    space: str
    at: Point
    covers: tuple[Cover, ...]
    faces: tuple[Face, ...]
    """They lie on top of the covered counters."""
    offsets: tuple[Point, ...]
    """Of the covers, and then of the faces."""
    shade_trials: int


class Figure(Struct, frozen=True):
    piece: str
    space: str
    at: Point


class Grail(Struct, frozen=True):
    figure: Figure
    offset: Point


def spots(view: View) -> Mapping[str, Point]:
    return _spots_of(tuple(view.grid))


@lru_cache(maxsize=256)
def _spots_of(grid: tuple[str | None, ...]) -> dict[str, Point]:
    """Every cell, and the spaces of the face-up tiles."""
    found = {}
    for cell, letter in enumerate(grid):
        corner = corner_of(cell)
        found[land.cell_spot(grid, cell)] = corner.shifted(TILE_CENTRE)
        for space in TILES[letter].spaces if letter else ():
            found[space.id] = corner.shifted(ON_TILE[space.id])
    return found


def _cells(view: View, ranger_at_home: bool) -> Iterator[Region]:
    for cell, letter in enumerate(view.grid):
        shown = Cell(
            land.cell_spot(view.grid, cell),
            corner_of(cell),
            DRAWN_TILES[letter] if letter else None,
            tuple(view.unexplored[cell]),
            cleared=ranger_at_home and letter == tile_of(WHITE_VILLAGE),
        )
        yield Region(f"cell-{cell}", "cell", shown, on_board=True)


def _counters_by_tile(view: View) -> list[Counters]:
    tiles = {letter: Counters(letter, {}, {}) for letter in TILES}
    for space, backs in view.covered.items():
        tiles[tile_of(space)].covered[space] = backs
    for space, lying in view.face_up.items():
        tiles[tile_of(space)].face_up[space] = lying
    return list(tiles.values())


def _piles(view: View, counters: Counters) -> Iterator[Region]:
    places = spots(view)
    for space in (space.id for space in TILES[counters.tile].spaces):
        lying = counters.face_up.get(space, [])
        covers = tuple([COVERS[back] for back in counters.covered.get(space, [])])
        faces = tuple([FACES[counter] for counter in lying])
        pile = None
        if covers or faces:
            shade_trials = view.trials_against(SHADE) if SHADE in lying else 0
            offsets = fanned_out(space, len(covers) + len(faces))
            piece = land.pile_piece(space)
            pile = Pile(piece, space, places[space], covers, faces, offsets, shade_trials)
        yield Region(f"pile-{space}", "pile", pile, on_board=True)


def _grail(view: View) -> Iterator[Region]:
    at = spots(view).get(view.site)
    grail = Grail(Figure(GRAIL_PIECE, view.site, at), grail_offset(view.site)) if at else None
    yield Region("grail", "grail", grail, on_board=True)


PARTS = (
    part_for_each(lambda view: [land.ranger_at_home(view)], _cells),
    part_for_each(_counters_by_tile, _piles),
    part(_grail),
)
