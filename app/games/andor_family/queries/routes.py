"""AF-8 to AF-10, AF-43: where a hero can walk, and why not elsewhere."""

from collections.abc import Iterable
from functools import cache, lru_cache

from app.engine.graph import Graph, Route
from app.engine.offers import Barred
from app.games.andor_family.data.amounts import fare
from app.games.andor_family.data.board import SPACES, ways
from app.games.andor_family.data.heroes import HeroKind
from app.games.andor_family.data.tokens import Thing
from app.games.andor_family.queries import falcon
from app.games.andor_family.state import Hero, Public, State
from app.text.messages import Term, say


def graph_for(public: Public, hero: Hero) -> Graph:
    return ways(hero.kind is HeroKind.DWARF, public.bridge_open)


def barred_to(hero: Hero, fogged: Iterable[str]) -> frozenset[str]:
    return falcon.fears(fogged) if Thing.FALCON in hero.bag else frozenset()


@lru_cache(maxsize=512)
def routes_from(graph: Graph, space: str, barred: frozenset[str]) -> tuple[Route, ...]:
    return tuple(route for route in graph.shortest_routes(space, barred).values() if len(route) > 1)


def all_that_is_left(state: State) -> Term:
    return fare(state.steps_left(state.hero), state.hero.discs)


def out_of_reach(state: State) -> tuple[Barred, ...]:
    return _reasons(all_that_is_left(state), Thing.FALCON in state.hero.bag, state.bridge_open)


@cache
def _reasons(left: Term, with_falcon: bool, bridge_open: bool) -> tuple[Barred, ...]:
    reason = say("That is too far for {discs}.", discs=left.name)
    if with_falcon:
        reason = say(
            "You cannot get there now. The falcon will not go through fog, caves, forests or "
            "mountains, and each step costs a sun disc."
        )
    guarded = say("Mart guards the bridge until all his tasks are done.")
    closed = () if bridge_open else (space.id for space in SPACES.values() if space.in_mine)
    return (*(Barred("", space, guarded) for space in closed), Barred("", "", reason))
