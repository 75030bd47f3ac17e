"""What a hero is told about a space before going there."""

from functools import lru_cache

from app.engine.graph import Route
from app.games.grail_quest.data.counters import COUNTERS, TASKS
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.types import Gear, Kind
from app.games.grail_quest.queries import routes
from app.games.grail_quest.queries.encounters import of_no_use
from app.games.grail_quest.queries.piles import to_uncover
from app.games.grail_quest.queries.search import may_search_at
from app.games.grail_quest.state import State
from app.text.messages import in_words

_UNKNOWN = "what lies covered there"


_AWAITING = {
    Kind.ENEMY: "must fight",
    Kind.CLUE: "can try for",
    Kind.COMPANION: "meet",
    Kind.ENCOUNTER: "find",
    Kind.TASK: "are offered",
    Kind.ITEM: "come upon",
}


_OTHERWISE_AWAITING = {HeroKind.BARD: {Kind.ENEMY: "may fight"}}


def ferry_note(state: State, route: Route) -> str:
    fare = routes.fare(state, route)
    return f"The ferry costs {fare} gold. " if fare else ""


def what_awaits(state: State, route: Route) -> str:
    space = route[-1]
    notes = []
    if covered := to_uncover(state, space):
        names = (COUNTERS[it].term.name if it in state.remembered else _UNKNOWN for it in covered)
        notes.append(f"You turn up {in_words(dict.fromkeys(names))}.")
    if space in state.face_up:
        notes += _meetings(tuple(state.face_up[space]), state.hero.kind)
        useless = of_no_use(state, space, routes.fare(state, route))
        notes += (f"You have {lack} for {it.term.name}." for it, lack in useless)
    if any(TASKS[task].destination == space for task in state.hero.tasks):
        notes.append("You can deliver a task.")
    if may_search_at(state, space):
        notes.append("You can search for the Grail.")
    return (ferry_note(state, route) + " ".join(notes)).strip()


@lru_cache(maxsize=1024)
def _meetings(lying: tuple[str, ...], hero: HeroKind) -> tuple[str, ...]:
    verbs = _AWAITING | _OTHERWISE_AWAITING.get(hero, {})
    counters = [COUNTERS[counter] for counter in lying]
    return tuple(
        f"You {verb} {in_words(names)}."
        for kind, verb in verbs.items()
        if (names := [counter.term.name for counter in counters if counter.kind is kind])
    )


def about_landing(state: State, space: str) -> str:
    notes = []
    if routes.stops_at(state, state.covered, space):
        notes.append("What lies there ends your turn.")
    elif may_search_at(state, space):
        notes.append("You can search for the Grail.")
    if state.hero.has(Gear.CART):
        notes.append("The Cart stays behind.")
    return " ".join(notes)
