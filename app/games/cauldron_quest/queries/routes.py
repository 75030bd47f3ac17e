"""CQ-9 to CQ-13, CQ-29: where a bottle can go."""

from collections.abc import Iterable, Iterator

from app.engine.graph import Route
from app.games.cauldron_quest.data.board import BOARD, CAULDRON, steps_to_cauldron
from app.games.cauldron_quest.data.components import SUPER_POWER_STEPS
from app.games.cauldron_quest.state import Bottle, State


def may_enter_cauldron(state: State, bottle: Bottle) -> bool:
    """CQ-12, CQ-13."""
    return bottle.revealed and bottle.ingredient in state.recipe


def walks(state: State, bottle: Bottle, steps: int) -> list[Route]:
    """CQ-9, CQ-10: the exact count, except into the cauldron, and never through an obstacle."""
    routes = _routes(state, bottle, steps, barred=state.obstacles)
    return _one_each(route for route in routes if len(route) == steps + 1 or route[-1] == CAULDRON)


def flights(state: State, bottle: Bottle) -> list[Route]:
    """CQ-29: over any obstacles, but never onto one."""
    obstacles = state.obstacles
    routes = _routes(state, bottle, SUPER_POWER_STEPS, barred=set())
    return _one_each(route for route in routes if route[-1] not in obstacles)


def _routes(state: State, bottle: Bottle, steps: int, barred: set[str]) -> Iterator[Route]:
    if not may_enter_cauldron(state, bottle):
        barred = barred | {CAULDRON}
    return BOARD.walks(
        bottle.space, steps, lambda here, there: here != CAULDRON and there not in barred
    )


def _one_each(routes: Iterable[Route]) -> list[Route]:
    by_destination: dict[str, Route] = {}
    for route in routes:
        by_destination.setdefault(route[-1], route)
    return sorted(by_destination.values(), key=lambda route: steps_to_cauldron(route[-1]))


def most_wanted_first(state: State) -> list[Bottle]:
    """Recipe bottles, then hidden ones, then decoys: the table starts with the first one chosen."""
    return sorted(
        state.in_play, key=lambda bottle: (not may_enter_cauldron(state, bottle), bottle.revealed)
    )


def gains_ground(state: State, bottle: Bottle, routes: Iterable[Route]) -> bool:
    ways = state.ways
    return any(ways[route[-1]] < ways[bottle.space] for route in routes)
