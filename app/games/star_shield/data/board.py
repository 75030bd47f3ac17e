"""SS-5, SS-6: the land of Andor, and the legend track."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from app.engine.graph import routes_from
from app.text.messages import Term, noun

Space = int
Route = tuple[Space, ...]
"""Spaces in the order walked, the one set out from included."""
Bridge = tuple[Space, Space]


class _Listed(Struct):
    id: Space
    adjacent: tuple[Space, ...]
    arrow: Space | None


_LISTED = msgspec.json.decode(Path(__file__).with_suffix(".json").read_bytes(), type=list[_Listed])

ADJACENT = {space.id: space.adjacent for space in _LISTED}
ARROWS = {space.id: space.arrow for space in _LISTED if space.arrow is not None}

CASTLE, MARKET, TREE_OF_SONGS, MINE, TAVERN = 0, 18, 57, 71, 72
MERCHANTS = (MARKET, TREE_OF_SONGS, MINE)
WELLS = (5, 35, 45, 55)
FOG_SPACES = (8, 11, 12, 13, 16, 32, 42, 44, 46, 47, 48, 49, 56, 63, 64)
RIVER_BANK = frozenset({*FOG_SPACES, *range(26, 32), 33, *range(37, 42)})
FOREST = frozenset({*range(22, 26), *range(47, 61), 62, 63})
BRIDGES: tuple[Bridge, ...] = ((46, 47), (38, 39), (16, 48))
"""In the order in which Irlok visits them."""

LEGEND_TRACK = "ABCDEFGHIJKLMN"
LAST_LETTER = LEGEND_TRACK[-1]
LETTER_ROLL = ("B", "D", "E", "F", "F", "H")

_LANDMARKS = {
    CASTLE: Term(noun("the castle (0)"), "castle"),
    MARKET: Term(noun("the market (18)"), "shop"),
    TREE_OF_SONGS: Term(noun("the Tree of Songs (57)"), "holy-oak"),
    MINE: Term(noun("the mine (71)"), "gold-mine"),
    TAVERN: Term(noun("the tavern (72)"), "beer-stein"),
}


@cache
def place(space: Space) -> Term:
    return _LANDMARKS.get(space, Term(noun("space {number}", number=space)))


@cache
def neighbours(broken_bridges: int) -> Mapping[Space, tuple[Space, ...]]:
    """SS-80: the ways that are left once that many bridges are destroyed."""
    gone = [set(bridge) for bridge in BRIDGES[:broken_bridges]]
    return {
        space: tuple(other for other in adjacent if {space, other} not in gone)
        for space, adjacent in ADJACENT.items()
    }


def along_arrow(space: Space, broken_bridges: int) -> Space | None:
    """None where the arrow crosses a destroyed bridge."""
    onward = ARROWS[space]
    return onward if onward in neighbours(broken_bridges)[space] else None


@cache
def shortest_routes(start: Space, broken_bridges: int) -> Mapping[Space, Route]:
    ways = neighbours(broken_bridges)
    return routes_from(start, lambda route: ways[route[-1]])


def spots(route: Route) -> tuple[str, ...]:
    return tuple(map(str, route))
