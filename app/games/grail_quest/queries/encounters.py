"""GQ-44 to GQ-52: what a hero lacks to use an encounter."""

from collections.abc import Iterator
from enum import Enum, auto

from msgspec.structs import replace

from app.games.grail_quest.data.counters import ENCOUNTERS
from app.games.grail_quest.data.types import Encounter, Service
from app.games.grail_quest.queries.items import has_customers
from app.games.grail_quest.queries.payments import gambling_stakes
from app.games.grail_quest.state import Hero, State
from app.text.messages import Player, Text, say


class Lack(Enum):
    GOLD = auto()
    STONE = auto()
    STAKE = auto()
    WOUND = auto()


def of_no_use(state: State, space: str, fare: int = 0) -> Iterator[tuple[Encounter, Lack]]:
    """The encounters there that will offer the active hero nothing, each with what is lacking."""
    hero = replace(state.hero, gold=state.hero.gold - fare) if fare else state.hero
    for counter in state.lying_at(space):
        encounter = ENCOUNTERS.get(counter)
        if encounter and (lack := lack_for(state, hero, encounter)):
            yield encounter, lack


def lack_for(state: State, hero: Hero, encounter: Encounter) -> Lack | None:
    if encounter.cost > hero.gold:
        return Lack.GOLD
    match encounter.service:
        case Service.MARKET if not has_customers([hero, *state.rivals], state.stock):
            return Lack.GOLD
        case Service.RIDDLE if not hero.stones:
            return Lack.STONE
        case Service.CHANCE if not gambling_stakes(hero):
            return Lack.STAKE
        case Service.FOUNTAIN if not hero.wounds:
            return Lack.WOUND
    return None


def lack_note(lack: Lack, encounter: Text) -> Text:
    """For the hero's player, before the walk."""
    match lack:
        case Lack.GOLD:
            return say("You have too little gold for {encounter}.", encounter=encounter)
        case Lack.STONE:
            return say("You have no Solution Stone for {encounter}.", encounter=encounter)
        case Lack.STAKE:
            return say("You have no stake for {encounter}.", encounter=encounter)
        case Lack.WOUND:
            return say("You have no need for {encounter}.", encounter=encounter)


def lack_line(lack: Lack, player: Player, encounter: Text) -> Text:
    """For the story, after the walk."""
    values = {"player": player, "encounter": encounter}
    match lack:
        case Lack.GOLD:
            return say("{player} has too little gold for {encounter}.", **values)
        case Lack.STONE:
            return say("{player} has no Solution Stone for {encounter}.", **values)
        case Lack.STAKE:
            return say("{player} has no stake for {encounter}.", **values)
        case Lack.WOUND:
            return say("{player} has no need for {encounter}.", **values)
