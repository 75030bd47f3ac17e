"""What a hero is told about a space before going there."""

from functools import lru_cache

from app.engine.graph import Route
from app.games.grail_quest.data.counters import COUNTERS
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.terms import gold
from app.games.grail_quest.data.types import Gear, Kind
from app.games.grail_quest.queries import routes
from app.games.grail_quest.queries.encounters import lack_note, of_no_use
from app.games.grail_quest.queries.piles import to_uncover
from app.games.grail_quest.queries.search import may_search_at
from app.games.grail_quest.state import State
from app.text.messages import Text, all_of, noun, say, sentences

CART_STAYS = say("The Cart stays behind.")
_MAY_DELIVER = say("You can deliver a task.")
_MAY_SEARCH = say("You can search for the Grail.")
_ENDS_THE_TURN = say("What lies there ends your turn.")
_UNKNOWN = noun("what lies covered there")
_KINDS_IN_ORDER = (Kind.ENEMY, Kind.CLUE, Kind.COMPANION, Kind.ENCOUNTER, Kind.TASK, Kind.ITEM)


def ferry_note(state: State, route: Route) -> Text | None:
    fare = routes.fare(state, route)
    return say("The ferry costs {fare}.", fare=gold(fare).name) if fare else None


def what_awaits(state: State, route: Route) -> Text | None:
    space = route[-1]
    notes = []
    if ferry := ferry_note(state, route):
        notes.append(ferry)
    if covered := to_uncover(state, space):
        notes.append(_turning_up(tuple([it if it in state.remembered else None for it in covered])))
    if space in state.face_up:
        notes += _meetings(tuple(state.face_up[space]), state.hero.kind)
        useless = of_no_use(state, space, routes.fare(state, route))
        notes += (lack_note(lack, encounter.term.name) for encounter, lack in useless)
    if state.hero.delivers_to(space):
        notes.append(_MAY_DELIVER)
    if may_search_at(state, space):
        notes.append(_MAY_SEARCH)
    return sentences(*notes) if notes else None


def about_landing(state: State, space: str) -> Text | None:
    """GQ-47: after a flight with the Geese."""
    notes = []
    if routes.stops_at(state, state.covered, space):
        notes.append(_ENDS_THE_TURN)
    elif may_search_at(state, space):
        notes.append(_MAY_SEARCH)
    if state.hero.has(Gear.CART):
        notes.append(CART_STAYS)
    return sentences(*notes) if notes else None


@lru_cache(maxsize=256)
def _turning_up(covered: tuple[str | None, ...]) -> Text:
    """None stands for a counter that nobody has seen."""
    names = (COUNTERS[it].term.name if it else _UNKNOWN for it in dict.fromkeys(covered))
    return say("You turn up {counters}.", counters=all_of(names))


@lru_cache(maxsize=1024)
def _meetings(lying: tuple[str, ...], hero: HeroKind) -> tuple[Text, ...]:
    counters = [COUNTERS[counter] for counter in lying]
    return tuple(
        _meeting(kind, all_of(names), hero)
        for kind in _KINDS_IN_ORDER
        if (names := [counter.term.name for counter in counters if counter.kind is kind])
    )


def _meeting(kind: Kind, names: Text, hero: HeroKind) -> Text:
    match kind:
        case Kind.ENEMY:
            if hero is HeroKind.BARD:
                return say("You may fight {enemy}.", enemy=names)
            return say("You must fight {enemy}.", enemy=names)
        case Kind.CLUE:
            return say("You can try for {clues}.", clues=names)
        case Kind.COMPANION:
            return say("You meet {companions}.", companions=names)
        case Kind.ENCOUNTER:
            return say("You find {encounters}.", encounters=names)
        case Kind.TASK:
            return say("You are offered {tasks}.", tasks=names)
        case Kind.ITEM:
            return say("You come upon {items}.", items=names)
