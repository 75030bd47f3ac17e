"""The next sunrise as things stand, without its event, red Xs or new legend cards."""

from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import astuple, replace

from app.engine.odds import percent
from app.games.star_shield.data.board import BRIDGES, CASTLE, LEGEND_TRACK, Route, Space
from app.games.star_shield.data.creatures import MARCHING, CreatureKind, Spawn, Symbol
from app.games.star_shield.data.threats import ThreatKind
from app.games.star_shield.queries import marching, threat_moves
from app.games.star_shield.state import Creature, Public
from app.text.messages import Message, all_of, plural, say


class Doom(StrEnum):
    """Why a sunrise would lose the game."""

    CASTLE = "castle"
    HERB = "herb"
    THREAT = "threat"
    FIRE = "fire"
    BRIDGE = "bridge"
    WALLS = "walls"
    TIME = "time"


_DANGERS = {
    Doom.CASTLE: say("As things stand, the castle falls at sunrise."),
    Doom.HERB: say("As things stand, the gor with the herb reaches the castle at sunrise."),
    Doom.THREAT: say("As things stand, the threat reaches the castle at sunrise."),
    Doom.FIRE: say("As things stand, too few fire tokens are left at sunrise."),
    Doom.BRIDGE: say("As things stand, Irlok destroys the last bridge at sunrise."),
    Doom.WALLS: say("As things stand, the catapult breaks the walls at sunrise."),
    Doom.TIME: say("As things stand, the Narrator reaches N at sunrise."),
}


class Forecast(Struct, frozen=True):
    routes: Mapping[int, Route]
    """By creature id, with every space that it leaves, jumps over or reaches."""
    intruders: int
    lost_farmers: tuple[Space, ...]
    threat_route: Route
    """Empty unless the threat is one that moves along the arrows."""
    doom: Doom | None
    fatal_boulder: Fraction
    """The chance that the catapult breaks the walls."""
    risen: tuple[Spawn, ...] = ()
    """Where the creatures that lie at the Dark Temple will stand."""

    @property
    def danger(self) -> Message | None:
        """How the sunrise would or could lose the game, if at all."""
        if self.doom:
            return _DANGERS[self.doom]
        if self.fatal_boulder:
            return say(
                "As things stand, the next boulder has a {chance} chance to break the walls.",
                chance=percent(self.fatal_boulder),
            )
        return None

    @property
    def losses(self) -> Message | None:
        """What the sunrise costs short of the game, if anything."""
        costs = []
        if self.intruders:
            costs.append(
                plural(
                    "{n} creature will enter the castle",
                    "{n} creatures will enter the castle",
                    self.intruders,
                )
            )
        if lost := len(self.lost_farmers):
            costs.append(plural("{n} farmer will be lost", "{n} farmers will be lost", lost))
        return say("At sunrise {clauses}.", clauses=all_of(costs)) if costs else None


_Marcher = tuple[int, CreatureKind, Space, bool, bool]
"""A creature's fields, which can be the key of a cache."""


class _Marched(Struct, frozen=True):
    routes: Mapping[int, Route]
    reached: frozenset[Space]
    standing: tuple[Space, ...]
    """Where those that are still outside the castle end up."""


def next_sunrise(
    public: Public, crossed: Collection[Symbol] = (), without: Collection[int] = ()
) -> Forecast:
    """`without` names creatures to leave out, as if they were beaten."""
    marchers = [astuple(each) for each in public.creatures if each.id not in without]
    marched = _march(tuple(marchers), tuple(crossed), public.broken_bridges)
    outside = len(marched.standing)
    threat_acts = public.threat and Symbol.WELLS not in crossed
    rising = list(_rising(public, set(marched.standing))) if threat_acts else []
    risen = tuple([spawn for spawn in rising if spawn.space != CASTLE])
    reached = marched.reached.union([spawn.space for spawn in risen])
    fires = Symbol.NARRATOR not in crossed
    forecast = Forecast(
        marched.routes,
        intruders=len(marchers) + len(rising) - outside - len(risen),
        lost_farmers=tuple([space for space in public.farmers if space in reached]),
        threat_route=threat_moves.advance_route(public, outside) if threat_acts else (),
        doom=None,
        fatal_boulder=threat_moves.chance_of_a_fatal_boulder(public) if fires else Fraction(0),
        risen=risen,
    )
    return replace(forecast, doom=_doom(public, forecast, crossed))


@lru_cache(maxsize=2048)
def _march(marchers: tuple[_Marcher, ...], crossed: tuple[Symbol, ...], broken: int) -> _Marched:
    on_board = [Creature(*fields) for fields in marchers]
    routes: dict[int, Route] = {each.id: (each.space,) for each in on_board}
    reached: set[Space] = set()
    for symbol, kind in MARCHING.items():
        if symbol in crossed:
            continue
        for march in marching.marches(on_board, kind, broken):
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
    lying = public.threat.lying
    spaces = marching.landings([public.threat.space] * len(lying), taken, public.broken_bridges)
    return map(Spawn, lying, spaces)


def _doom(public: Public, forecast: Forecast, crossed: Collection[Symbol]) -> Doom | None:
    routes = forecast.routes
    if forecast.intruders > public.free_shields:
        return Doom.CASTLE
    if any(each.has_herb and CASTLE in routes.get(each.id, ()) for each in public.creatures):
        return Doom.HERB
    if CASTLE in forecast.threat_route:
        return Doom.THREAT
    if (threat := public.threat) and Symbol.WELLS not in crossed:
        if threat.kind is ThreatKind.FIRE_SPIRIT and threat.fire_supply < public.headcount:
            return Doom.FIRE
        if threat.kind is ThreatKind.IRLOK and threat.spaces == BRIDGES[-1]:
            return Doom.BRIDGE
    if forecast.fatal_boulder == 1:
        return Doom.WALLS
    last_day = public.narrator == LEGEND_TRACK[-2] and Symbol.NARRATOR not in crossed
    return Doom.TIME if last_day else None
