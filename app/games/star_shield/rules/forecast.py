"""The next sunrise as things stand, without its event, red Xs or new legend cards."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from app.engine.phrases import counted, in_words
from app.games.star_shield.data.board import BRIDGES, CASTLE, LEGEND_TRACK, Route, Space
from app.games.star_shield.data.creatures import MARCHING, CreatureKind, Spawn, Symbol
from app.games.star_shield.data.threats import ThreatKind
from app.games.star_shield.rules import creatures, threats
from app.games.star_shield.state import Creature, Public


class Forecast(Struct, frozen=True):
    routes: Mapping[int, Route]
    """By creature id, with every space that it leaves, jumps over or reaches."""
    intruders: int
    lost_farmers: tuple[Space, ...]
    threat_route: Route
    """Empty unless the threat is one that moves along the arrows."""
    doom: str
    """Why this sunrise would lose the game, if it would."""
    risen: tuple[Spawn, ...] = ()
    """Where the creatures that lie at the Dark Temple will stand."""

    @property
    def losses(self) -> str:
        """What the sunrise costs short of the game, if anything."""
        costs = []
        if self.intruders:
            costs.append(f"{counted(self.intruders, 'creature')} will enter the castle")
        if self.lost_farmers:
            costs.append(f"{counted(len(self.lost_farmers), 'farmer')} will be lost")
        return f"At sunrise {in_words(costs)}." if costs else ""


class _Marcher(Struct, frozen=True):
    """A creature, in a form that can be the key of a cache."""

    id: int
    kind: CreatureKind
    space: Space
    on_tower: bool


class _Marched(Struct, frozen=True):
    routes: Mapping[int, Route]
    reached: frozenset[Space]
    standing: tuple[Space, ...]
    """Where those that are still outside the castle end up."""


def next_sunrise(
    public: Public, crossed: Collection[Symbol] = (), without: Collection[int] = ()
) -> Forecast:
    """`without` names creatures to leave out, as if they were beaten."""
    marchers = [
        _Marcher(each.id, each.kind, each.space, each.on_tower)
        for each in public.creatures
        if each.id not in without
    ]
    marched = _march(tuple(marchers), tuple(crossed), public.broken_bridges)
    outside = len(marched.standing)
    threat_acts = public.threat and Symbol.WELLS not in crossed
    rising = list(_rising(public, set(marched.standing))) if threat_acts else []
    risen = tuple([spawn for spawn in rising if spawn.space != CASTLE])
    reached = marched.reached.union([spawn.space for spawn in risen])
    forecast = Forecast(
        marched.routes,
        intruders=len(marchers) + len(rising) - outside - len(risen),
        lost_farmers=tuple([space for space in public.farmers if space in reached]),
        threat_route=threats.advance_route(public, outside) if threat_acts else (),
        doom="",
        risen=risen,
    )
    return replace(forecast, doom=_doom(public, forecast, crossed))


@lru_cache(maxsize=2048)
def _march(marchers: tuple[_Marcher, ...], crossed: tuple[Symbol, ...], broken: int) -> _Marched:
    on_board = [
        Creature(each.id, each.kind, each.space, on_tower=each.on_tower) for each in marchers
    ]
    routes: dict[int, Route] = {each.id: (each.space,) for each in on_board}
    reached: set[Space] = set()
    for symbol, kind in MARCHING.items():
        if symbol in crossed:
            continue
        for march in creatures.marches(on_board, kind, broken):
            creature = march.creature
            creature.space = march.route[-1]
            routes[creature.id] += march.route[1:]
            reached.add(creature.space)
            if creature.space == CASTLE:
                on_board.remove(creature)
    return _Marched(routes, frozenset(reached), tuple(each.space for each in on_board))


def _rising(public: Public, taken: set[Space]) -> Iterator[Spawn]:
    """SS-78."""
    assert public.threat
    for kind in public.threat.lying:
        route = creatures.route_to_free_space(public.threat.space, taken, public.broken_bridges)
        assert route
        taken |= {route[-1]} - {CASTLE}
        yield Spawn(kind, route[-1])


def _doom(public: Public, forecast: Forecast, crossed: Collection[Symbol]) -> str:
    routes = forecast.routes
    if forecast.intruders > public.free_shields:
        return "the castle falls at the next sunrise."
    if any(each.has_herb and CASTLE in routes.get(each.id, ()) for each in public.creatures):
        return "the gor with the herb reaches the castle at the next sunrise."
    if CASTLE in forecast.threat_route:
        return "the threat reaches the castle at the next sunrise."
    if (threat := public.threat) and Symbol.WELLS not in crossed:
        if threat.kind is ThreatKind.FIRE_SPIRIT and threat.fire_supply < public.headcount:
            return "too few fire tokens are left for the next sunrise."
        if threat.kind is ThreatKind.IRLOK and threat.spaces == BRIDGES[-1]:
            return "Irlok destroys the last bridge at the next sunrise."
    return "" if Symbol.NARRATOR in crossed else _doom_at_the_last_symbol(public)


def _doom_at_the_last_symbol(public: Public) -> str:
    if threats.any_rubble_is_fatal(public):
        return "the catapult breaks the walls at the next sunrise."
    if public.narrator == LEGEND_TRACK[-2]:
        return "the Narrator reaches N at the next sunrise."
    return ""
