"""SS-76, SS-77: when the threat acts, and what it would do."""

from fractions import Fraction

from app.engine.seats import Seat
from app.games.star_shield.data import threats as cards
from app.games.star_shield.data.board import ARROWS, CASTLE, Route
from app.games.star_shield.data.creatures import Symbol
from app.games.star_shield.data.things import SHIELDS
from app.games.star_shield.data.threats import ThreatKind
from app.games.star_shield.state import Public, Threat

_NEVER = Fraction(0)


def acts_at(public: Public, symbol: Symbol) -> bool:
    if public.threat is None:
        return False
    is_catapult = public.threat.kind is ThreatKind.CATAPULT
    return symbol is (Symbol.NARRATOR if is_catapult else Symbol.WELLS)


def advance_route(public: Public, creatures_on_board: int) -> Route:
    """SS-76."""
    assert public.threat
    paces = {ThreatKind.SIEGE_TOWER: creatures_on_board, ThreatKind.KRAHDER: cards.KRAHDER_STEPS}
    if public.threat.kind not in paces:
        return ()
    route = [public.threat.space]
    while len(route) <= paces[public.threat.kind] and route[-1] != CASTLE:
        route.append(ARROWS[route[-1]])
    return tuple(route)


def guards(public: Public) -> tuple[Seat, ...]:
    in_castle = (hero for hero in public.from_leader if hero.space == CASTLE)
    return tuple(hero.seat for hero in in_castle if hero.holding(*SHIELDS))


def is_fatal(threat: Threat, weight: int) -> bool:
    return threat.damage + weight >= cards.FATAL_DAMAGE


def chance_of_a_fatal_boulder(public: Public) -> Fraction:
    """At the catapult's next shot. With a shield in the castle there is none."""
    threat = public.threat
    if not (threat and threat.kind is ThreatKind.CATAPULT and threat.rubble) or guards(public):
        return _NEVER
    return Fraction(sum(is_fatal(threat, weight) for weight in threat.rubble), len(threat.rubble))
