"""GQ-7: every counter, by its id."""

from collections.abc import Iterable
from typing import TypeVar

from app.games.grail_quest.data import clues, companions, encounters, enemies, items, tasks
from app.games.grail_quest.data.types import Counter

CounterT = TypeVar("CounterT", bound=Counter)


def _by_id(counters: Iterable[CounterT]) -> dict[str, CounterT]:
    return {counter.id: counter for counter in counters}


COMPANIONS = _by_id(companions.ALL)
CLUES = _by_id(clues.ALL)
ENEMIES = _by_id(enemies.ALL)
ENCOUNTERS = _by_id(encounters.ALL)
ITEMS = _by_id(items.SPECIAL + items.MARKET)
TASKS = _by_id(tasks.ALL)
COUNTERS: dict[str, Counter] = {**COMPANIONS, **CLUES, **ENEMIES, **ENCOUNTERS, **ITEMS, **TASKS}

STOCK = tuple(item.id for item in items.MARKET for _ in range(item.copies))
RESERVE = tuple(counter.id for counter in COUNTERS.values() if counter.in_reserve)
BAG = tuple(counter for counter in COUNTERS if counter not in STOCK + RESERVE)

# The counters that a rule names.
BOAT = "boat"
CART = "cart"
PARZIFAL = "parzifal"
RANGER = "ranger"
SHADE = "shade"
