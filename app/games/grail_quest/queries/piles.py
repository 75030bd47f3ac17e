"""GQ-3, GQ-31, GQ-34, GQ-62: which counters lie where, and where another may be laid."""

from collections.abc import Iterator
from itertools import chain
from math import inf
from typing import TypeVar

from app.engine.graph import Graph
from app.games.grail_quest.data.board import SPACES, TILES, Colour, tile_of
from app.games.grail_quest.data.counters import COUNTERS
from app.games.grail_quest.data.places import PLACES
from app.games.grail_quest.data.types import Back, Counter
from app.games.grail_quest.queries import land
from app.games.grail_quest.queries.health import blow_from, would_kill
from app.games.grail_quest.state import Public, State

LEAST_DISTANCE = 5
"""GQ-62: the steps from a fallen hero's house to a hiding place."""

_BEIGE = [space.id for space in SPACES.values() if space.colour is Colour.BEIGE]

CounterT = TypeVar("CounterT", bound=Counter)


def at_hand(public: Public, kind: type[CounterT]) -> Iterator[CounterT]:
    """The counters of this kind on the active hero's space that can still be used."""
    for counter_id in public.lying_at(public.hero.space):
        counter = COUNTERS[counter_id]
        if isinstance(counter, kind) and counter_id not in public.turn.spent:
            yield counter


def face_down(state: State) -> list[list[str]]:
    return [*state.covered.values(), *state.unexplored, state.bag]


def unknown(state: State, back: Back) -> list[str]:
    """The counters with this back that nobody knows the place of."""
    counters = chain.from_iterable(face_down(state))
    return [it for it in counters if COUNTERS[it].back is back and it not in state.remembered]


def to_uncover(state: State, space: str) -> list[str]:
    return [counter for counter in state.covered.get(space, ()) if counter not in state.put_down]


def could_lie_at(state: State, space: str) -> Iterator[str]:
    """What lies there, with all that an unknown counter could be."""
    yield from state.lying_at(space)
    for counter in state.covered.get(space, ()):
        if counter in state.remembered:
            yield counter
        else:
            yield from unknown(state, COUNTERS[counter].back)


def danger_in(state: State, counter: str) -> str | None:
    """Only an enemy whose blow is fatal matters. In the last round, any counter may."""
    blow = blow_from(counter)
    kills = blow and would_kill(state.hero, blow)
    return counter if kills or state.round == state.last_round else None


def free_spaces(state: State) -> list[str]:
    """GQ-34, GQ-62: beige, on a face-up tile, and with no counter, figure or house."""
    taken = {state.site, *state.covered, *state.face_up}
    taken.update(hero.house for hero in state.heroes)
    taken.update(hero.space for hero in state.heroes if not hero.passage_to)
    return [space for space in _BEIGE if space not in taken and state.on_map(space)]


def spaces_for_a_draw(state: State) -> list[str]:
    load = dict.fromkeys(TILES, 0)
    for space, pile in (*state.covered.items(), *state.face_up.items()):
        load[tile_of(space)] += len(pile)
    spaces = [space for space in free_spaces(state) if space not in PLACES]
    fewest = min((load[tile_of(space)] for space in spaces), default=0)
    return [space for space in spaces if load[tile_of(space)] == fewest]


def hiding_places(state: State) -> list[str]:
    """Nearest to the house first. A space with no route to it is far enough."""
    ways = land.ways(state)
    links = ((space, other) for space in ways for other in ways[space])
    routes = Graph(links).shortest_routes(state.hero.house)

    def distance(space: str) -> float:
        return len(routes[space]) - 1 if space in routes else inf

    far_enough = (space for space in free_spaces(state) if distance(space) >= LEAST_DISTANCE)
    return sorted(far_enough, key=distance)
