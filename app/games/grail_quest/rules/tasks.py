"""GQ-53, GQ-57, GQ-58: tasks."""

from collections.abc import Iterator
from functools import cache

from app.engine.log import Showcase
from app.engine.offers import MORE, Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.grail_quest.data.board import place
from app.games.grail_quest.data.counters import TASKS
from app.games.grail_quest.data.terms import TASK_SLOTS
from app.games.grail_quest.data.types import Task
from app.games.grail_quest.data.wording import about, reward_text
from app.games.grail_quest.queries.piles import at_hand
from app.games.grail_quest.rules import common, piles, rewards
from app.games.grail_quest.state import Stage, State
from app.text.messages import say


def accept_offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    for new in at_hand(state, Task):
        if len(hero.tasks) < TASK_SLOTS:
            label = say("Accept {task}", task=new.term)
            yield Offer(hero.seat, label, AcceptTask(new.id), likeliest=True, about=about(new))
            continue
        for old in hero.tasks:
            yield Offer(
                hero.seat,
                say("Accept {new}, and drop {old}", new=new.term, old=TASKS[old].term),
                AcceptTask(new.id, old),
                about=about(new),
                menu=common.room_menu(new),
            )


class AcceptTask(Step[State], frozen=True):
    task: str
    dropping: str = ""

    def run(self, play: Play[State]) -> None:
        state, hero, task = play.state, play.state.hero, TASKS[self.task]
        common.take_action(state, Stage.ACCEPT)
        if self.dropping:
            drop(play, self.dropping)
        piles.lift(state, task.id)
        hero.tasks.append(task.id)
        play.tell(
            "{player} accepts {task}, which leads to {space}.",
            player=hero.player,
            task=task.term,
            space=place(task.destination),
        )
        piles.claim(play, task.id)


def delivery_offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    for task in (TASKS[task] for task in hero.tasks):
        if task.destination == hero.space:
            label = say("Fulfil {task}", task=task.term)
            gain = say("You gain {reward}.", reward=reward_text(task.reward))
            yield Offer(hero.seat, label, Deliver(task.id), likeliest=True, about=gain)


class Deliver(Step[State], frozen=True):
    task: str

    def run(self, play: Play[State]) -> None:
        state, hero, task = play.state, play.state.hero, TASKS[self.task]
        common.take_action(state, Stage.DELIVER)
        hero.tasks.remove(task.id)
        hero.tally.tasks += 1
        state.removed.append(task.id)
        shown = Showcase(task.title, say("Done!"))
        play.tell("{player} fulfils {task}.", shown, player=hero.player, task=task.term)
        rewards.give(play, task.reward)
        piles.draw(play)


def drop(play: Play[State], task: str) -> None:
    hero = play.state.hero
    hero.tasks.remove(task)
    piles.leave_behind(play.state, task, hero.space)
    play.tell(
        "{player} gives up {task} at {space}.",
        player=hero.player,
        task=TASKS[task].term,
        space=place(hero.space),
    )


def drop_offers(state: State) -> list[Offer]:
    return [_drop_offer(state.active, task) for task in state.hero.tasks]


@cache
def _drop_offer(seat: Seat, task: str) -> Offer:
    label = say("Drop {counter}", counter=TASKS[task].term)
    fate = say("Anyone may accept it here.")
    return Offer(seat, label, DropTask(task), ask_again=True, about=fate, menu=MORE)


class DropTask(Step[State], frozen=True):
    task: str

    def run(self, play: Play[State]) -> None:
        drop(play, self.task)
