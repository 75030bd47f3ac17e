"""AF-41 to AF-52: how far each task has got, and what happens when it is done."""

from collections.abc import Container

from app.engine.log import Showcase
from app.engine.play import Play
from app.games.andor_family.data.board import BRIDGE_HOUSE
from app.games.andor_family.data.cards import PLANKS, TASK_CARDS, Task
from app.games.andor_family.data.lessons import Lesson
from app.games.andor_family.data.tokens import PLANTS, Thing, listed
from app.games.andor_family.queries.tasks import progress
from app.games.andor_family.rules import looks, objects
from app.games.andor_family.rules.lessons import teach
from app.games.andor_family.state import State
from app.text.messages import Term, say

BRIDGE = Term(say("The bridge is open"), "stone-bridge", "archer")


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
            Showcase(card.term, say("Task done!")),
            task=card.term,
            thanks=card.thanks,
        )
        if state.bridge_open:
            play.tell(
                "Mart steps aside. Cross the bridge, and find the cubs!",
                Showcase(BRIDGE, say("To the mine!")),
            )
            teach(play, Lesson.MINE)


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
