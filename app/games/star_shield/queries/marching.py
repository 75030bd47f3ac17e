"""SS-21, SS-22, SS-80: where the arrows lead a creature."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from msgspec import Struct

from app.games.star_shield.data.board import CASTLE, Route, Space, along_arrow
from app.games.star_shield.data.creatures import CreatureKind
from app.games.star_shield.state import Creature


class March(Struct, frozen=True):
    creature: Creature
    route: Route


def route_to_free_space(start: Space, taken: Collection[Space], broken: int) -> Route | None:
    """From `start` along the arrows, while the space is taken. None at a destroyed bridge."""
    route = [start]
    while route[-1] in taken:
        onward = along_arrow(route[-1], broken)
        if onward is None:
            return None
        route.append(onward)
    return tuple(route)


def landings(starts: Iterable[Space], taken: Iterable[Space], broken: int) -> Iterator[Space]:
    """Where new creatures come to stand, one after another. A broken bridge turns some back."""
    filled = set(taken)
    for start in starts:
        if route := route_to_free_space(start, filled, broken):
            filled |= {route[-1]} - {CASTLE}
            yield route[-1]


def marches(creatures: Sequence[Creature], kind: CreatureKind, broken: int) -> Iterator[March]:
    """One symbol of the sunrise. The caller moves each creature before it asks for the next."""
    marching = (each for each in creatures if each.kind is kind and not each.on_tower)
    for creature in sorted(marching, key=lambda each: each.space):
        taken = {other.space for other in creatures}
        if route := route_to_free_space(creature.space, taken, broken):
            yield March(creature, route)
