"""AF-41 to AF-52: how far each task has got, and where it wants things brought."""

from typing import NamedTuple

from app.games.andor_family.data.board import BRIDGE_HOUSE, RIETBURG, WELLS
from app.games.andor_family.data.cards import BASKET_SPACES, FORT_SPACES, PLANKS, Task
from app.games.andor_family.data.tokens import BOOKS, PLANTS, Thing
from app.games.andor_family.state import Public

DELIVERIES = {
    Thing.FALCON: (Task.FALCON, RIETBURG),
    Thing.BASKET: (Task.BASKETS, RIETBURG),
    Thing.WOOD: (Task.BRIDGE, BRIDGE_HOUSE),
} | {book: (Task.BOOKS, space) for book, space in BOOKS.items()}


class Progress(NamedTuple):
    have: int
    need: int


def wanted_at(public: Public, thing: Thing) -> str | None:
    """Where an open task wants this object put down."""
    task, space = DELIVERIES.get(thing, (None, None))
    return space if task in public.open_tasks else None


def progress(public: Public, task: Task) -> Progress:  # noqa: C901 (a case for each card)
    """Of an open task."""
    match task:
        case Task.PLANTS:
            alike = (hero.bag.count(plant) for hero in public.heroes for plant in PLANTS)
            return Progress(max(alike), 2)
        case Task.FALCON:
            return Progress(public.lying_on(RIETBURG).count(Thing.FALCON), 1)
        case Task.FORTS:
            return Progress(len(FORT_SPACES) - len(public.forts), len(FORT_SPACES))
        case Task.BASKETS:
            return Progress(public.lying_on(RIETBURG).count(Thing.BASKET), len(BASKET_SPACES))
        case Task.BOOKS:
            return Progress(len(public.delivered), len(public.heroes))
        case Task.BRIDGE:
            return Progress(public.lying_on(BRIDGE_HOUSE).count(Thing.WOOD), PLANKS)
        case Task.WELLS:
            return Progress(len(WELLS) - len(public.dirty_wells), len(WELLS))
        case Task.POTION:
            return Progress(sum(hero.has_potion for hero in public.heroes), 1)
        case Task.LETTERS:
            return Progress(sum(hero.has_letter for hero in public.heroes), len(public.heroes))
        case Task.TROLL:
            return Progress(sum(hero.faced_troll for hero in public.heroes), len(public.heroes))
