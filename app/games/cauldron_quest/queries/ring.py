"""CQ-15, CQ-17: what lies ahead of the Wizard, and where he sends a bottle."""

from app.games.cauldron_quest.data.board import BOARD, CAULDRON, PATHS, RING
from app.games.cauldron_quest.state import State


def ring_ahead(space: str, steps: int) -> tuple[str, ...]:
    here = RING.index(space)
    return tuple(RING[(here + step) % len(RING)] for step in range(1, steps + 1))


def nearest_open_start(state: State, space: str) -> str:
    """CQ-17: counted in steps, whatever stands in the way; a tie goes clockwise."""
    routes = BOARD.shortest_routes(space, barred=(CAULDRON,))
    taken = {bottle.space for bottle in state.bottles}
    on_ring = space if space in RING else PATHS[space[0]].crossing
    clockwise = (on_ring, *ring_ahead(on_ring, len(RING) - 1))
    nearest = min(
        (path for path in PATHS.values() if path.start not in taken),
        key=lambda path: (len(routes[path.start]), clockwise.index(path.crossing)),
    )
    return nearest.start
