"""GQ-44 to GQ-52: what a hero lacks to use an encounter."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.games.grail_quest.data.counters import ENCOUNTERS
from app.games.grail_quest.data.types import Encounter, Service
from app.games.grail_quest.queries.items import has_customers
from app.games.grail_quest.queries.payments import gambling_stakes
from app.games.grail_quest.state import Hero, State


def of_no_use(state: State, space: str, fare: int = 0) -> Iterator[tuple[Encounter, str]]:
    """The encounters there that will offer the active hero nothing, each with what is lacking."""
    hero = replace(state.hero, gold=state.hero.gold - fare)
    for it in (ENCOUNTERS[lying] for lying in state.lying_at(space) if lying in ENCOUNTERS):
        if lack := lack_for(state, hero, it):
            yield it, lack


def lack_for(state: State, hero: Hero, it: Encounter) -> str:
    if it.cost > hero.gold:
        return "too little gold"
    match it.service:
        case Service.MARKET if not has_customers([hero, *state.rivals], state.stock):
            return "too little gold"
        case Service.RIDDLE if not hero.stones:
            return "no Solution Stone"
        case Service.CHANCE if not gambling_stakes(hero):
            return "no stake"
        case Service.FOUNTAIN if not hero.wounds:
            return "no need"
    return ""
