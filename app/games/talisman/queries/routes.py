"""TA-15, TA-66: where a number of steps can lead."""

from collections.abc import Iterator
from enum import Enum, auto

from msgspec import Struct

from app.engine.graph import Route
from app.games.talisman.data.board import (
    BRIDGE_HEAD,
    PLAIN_OF_PERIL,
    PORTAL,
    SENTINEL,
    TAVERN,
    TEMPLE,
    along,
)
from app.games.talisman.data.terms import Power
from app.games.talisman.queries import powers
from app.games.talisman.state import Public
from app.games.talisman.state.pieces import Character

BOTH_WAYS = (1, -1)
REAPER_CROSSINGS = {SENTINEL: BRIDGE_HEAD, BRIDGE_HEAD: SENTINEL, TAVERN: TEMPLE, TEMPLE: TAVERN}


class Stop(Enum):
    LANDING = auto()
    SENTINEL = auto()
    PORTAL = auto()


class Way(Struct, frozen=True):
    stop: Stop
    route: Route
    steps_left: int = 0

    @property
    def reaches_portal(self) -> bool:
        """With a step to spare, as TA-21 asks."""
        return self.stop is Stop.PORTAL or PORTAL in self.route[:-1]


def portal_is_open(public: Public, character: Character) -> bool:
    """TA-21, TA-61."""
    guarded = any(
        card.is_enemy and Power.GUARDS_PORTAL in card.type.quirks
        for card in public.cards_on(PORTAL)
    )
    return not (character.quest or guarded or powers.is_barred(public, PLAIN_OF_PERIL))


def ways(
    public: Public, character: Character, steps: int, directions: tuple[int, ...], may_cross: bool
) -> list[Way]:
    def walk(route: Route, left: int, direction: int, may_cross: bool) -> Iterator[Way]:
        here = route[-1]
        if not left:
            yield Way(Stop.LANDING, route)
            return
        if here == PORTAL and portal_is_open(public, character):
            yield Way(Stop.PORTAL, route)
        if may_cross and here == SENTINEL and not powers.is_barred(public, BRIDGE_HEAD):
            yield Way(Stop.SENTINEL, route, left)
        if may_cross and here == BRIDGE_HEAD and not powers.is_barred(public, SENTINEL):
            for afresh in directions:
                yield from walk((*route, SENTINEL), left - 1, afresh, may_cross=False)
        if not powers.is_barred(public, ahead := along(here, direction)):
            yield from walk((*route, ahead), left - 1, direction, may_cross)

    found: dict[tuple[Stop, str, int], Way] = {}
    for direction in directions:
        for way in walk((character.space,), steps, direction, may_cross):
            found.setdefault((way.stop, way.route[-1], way.steps_left), way)
    return list(found.values())


def reaper_routes(start: str, steps: int) -> list[Route]:
    def walk(route: Route, left: int, direction: int, may_cross: bool) -> Iterator[Route]:
        here = route[-1]
        if not left:
            yield route
            return
        yield from walk((*route, along(here, direction)), left - 1, direction, may_cross)
        if may_cross and here in REAPER_CROSSINGS:
            for afresh in BOTH_WAYS:
                yield from walk((*route, REAPER_CROSSINGS[here]), left - 1, afresh, may_cross=False)

    routes = (route for direction in BOTH_WAYS for route in walk((start,), steps, direction, True))
    return list({route[-1]: route for route in routes}.values())
