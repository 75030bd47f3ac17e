"""How many steps it is from space to space. The bridge counts as open."""

from functools import cache

from app.engine.graph import lengths
from app.games.andor_family.data.board import SPACES, ways
from app.games.andor_family.data.heroes import HeroKind
from app.games.andor_family.state import Hero

Distances = dict[str, dict[str, int]]


@cache
def _table(through_caves: bool) -> Distances:
    graph = ways(through_caves, bridge_open=True)
    return {start: lengths(graph.shortest_routes(start)) for start in SPACES}


def distances(kind: HeroKind) -> Distances:
    return _table(kind is HeroKind.DWARF)


def steps_to(hero: Hero, space: str) -> int:
    return distances(hero.kind)[hero.space][space]
