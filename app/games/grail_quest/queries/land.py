"""GQ-5: the map as the tiles now lie, and the spots by which offers point at it.

A space's spot is its id. A face-up tile is `tile-A`. A face-down tile is `cell-<index>`, since its
letter is a secret: it is the target of a step into the unknown, and of the Land Portal.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from app.games.grail_quest.data.board import TILES, WHITE_VILLAGE, WIDTH, Side, Way, tile_of
from app.games.grail_quest.data.counters import RANGER
from app.games.grail_quest.state import Public

Ways = dict[str, dict[str, Way]]
"""For each space on a face-up tile, its neighbours and what leads to each."""


def cell_spot(grid: Sequence[str | None], cell: int) -> str:
    tile = grid[cell]
    return f"tile-{tile}" if tile else f"cell-{cell}"


def pile_piece(space: str) -> str:
    """What cues call the counters on a space."""
    return f"counters-{space}"


def cell_of(public: Public, space: str) -> int:
    return public.grid.index(tile_of(space))


def beside(cell: int, side: Side) -> int | None:
    row, column = divmod(cell, WIDTH)
    row += (side is Side.SOUTH) - (side is Side.NORTH)
    column += (side is Side.EAST) - (side is Side.WEST)
    return row * WIDTH + column if 0 <= row < WIDTH and 0 <= column < WIDTH else None


def tiles_apart(one: int, other: int) -> int:
    """Counted along rows and columns."""
    return abs(one // WIDTH - other // WIDTH) + abs(one % WIDTH - other % WIDTH)


def frontier(public: Public, space: str) -> Iterator[tuple[Side, int]]:
    """The face-down cell that this space is an exit to, if there is one."""
    for side, exit_space in TILES[tile_of(space)].exits.items():
        if exit_space == space:
            cell = beside(cell_of(public, space), side)
            if cell is not None and public.grid[cell] is None:
                yield side, cell


def ranger_at_home(public: Public) -> bool:
    """GQ-43: then the passage to the White Village is a road."""
    return RANGER in public.lying_at(WHITE_VILLAGE)


def ways(public: Public) -> Ways:
    """The result is shared, and must not be changed."""
    return _ways(tuple(public.grid), ranger_at_home(public))


@lru_cache(maxsize=256)
def _ways(grid: tuple[str | None, ...], road_to_village: bool) -> Ways:
    found: Ways = {}
    for cell, letter in enumerate(grid):
        if letter is None:
            continue
        tile = TILES[letter]
        for link in tile.links:
            cleared = road_to_village and WHITE_VILLAGE in (link.one, link.other)
            way = Way.ROAD if cleared else link.way
            found.setdefault(link.one, {})[link.other] = way
            found.setdefault(link.other, {})[link.one] = way
        for side, space in tile.exits.items():
            next_cell = beside(cell, side)
            if next_cell is not None and (neighbour := grid[next_cell]):
                found[space][TILES[neighbour].exits[side.opposite]] = Way.ROAD
    return found
