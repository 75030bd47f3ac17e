"""AF-41 to AF-52: how far each task has got, and what happens when it is done."""

from collections.abc import Container
from typing import NamedTuple

from app.engine.log import Showcase
from app.engine.play import Play
from app.games.andor_family.data.board import BRIDGE_HOUSE, RIETBURG, WELLS, gor_space
from app.games.andor_family.data.cards import TASK_CARDS, Task
from app.games.andor_family.data.lessons import Lesson
from app.games.andor_family.data.tokens import BOOKS, PLANTS, Thing, listed
from app.games.andor_family.rules import common, looks, objects
from app.games.andor_family.state import Public, State
from app.text.messages import Term

FORT_SPACES = tuple(gor_space(number) for number in (1, 4, 6))
BASKET_SPACES = tuple(gor_space(number) for number in (2, 3, 5))
PLANKS = 3
BRIDGE = Term("The bridge is open", "stone-bridge", "archer")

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


def complete_what_is_done(play: Play[State]) -> None:
    state = play.state
    for task in state.open_tasks:
        have, need = progress(state, task)
        if have < need:
            continue
        state.done.append(task)
        if task is Task.PLANTS:
            _tell_of_the_plants(play)
        _clear_away(state, task)
        card = TASK_CARDS[task]
        play.tell(
            "{task}: done! {thanks}",
            Showcase(card.term, "Task done!"),
            task=card.term,
            thanks=card.thanks,
        )
        if state.bridge_open:
            play.tell(
                "Mart steps aside. Cross the bridge, and find the cubs!",
                Showcase(BRIDGE, "To the mine!"),
            )
            common.teach(play, Lesson.MINE)


def _tell_of_the_plants(play: Play[State]) -> None:
    for hero in play.state.heroes:
        if plants := [thing for thing in hero.bag if thing in PLANTS]:
            play.tell("{player} sends Mart {plants}.", player=hero.player, plants=listed(plants))


def _clear_away(state: State, task: Task) -> None:
    match task:
        case Task.PLANTS:
            state.plants = {}
            _remove_everywhere(state, PLANTS)
        case Task.FALCON:
            _remove_everywhere(state, [Thing.FALCON])
        case Task.BASKETS:
            _remove_everywhere(state, [Thing.BASKET])
        case Task.BOOKS:
            state.delivered = []
        case Task.BRIDGE:
            for _ in range(PLANKS):
                objects.take_from_ground(state, BRIDGE_HOUSE, Thing.WOOD)
        case Task.LETTERS:
            for space in state.letters:
                looks.forget(state, space)
            state.letters = {}
        case Task.TROLL:
            state.troll = None


def _remove_everywhere(state: State, things: Container[Thing]) -> None:
    for hero in state.heroes:
        hero.bag = [thing for thing in hero.bag if thing not in things]
    for space, lying in list(state.ground.items()):
        for thing in [thing for thing in lying if thing in things]:
            objects.take_from_ground(state, space, thing)
