"""GQ-53, GQ-57, GQ-58: tasks."""

from collections.abc import Iterator

from app.engine.log import Showcase
from app.engine.offers import Offer
from app.engine.play import Play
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
            label = say("Accept {new}", new=new.term)
            yield Offer(hero.seat, label, AcceptTask(new.id), likeliest=True, about=about(new))
            continue
        for old in hero.tasks:
            yield Offer(
                hero.seat,
                say("Accept {new}, and drop {old}", new=new.term, old=TASKS[old].term),
                AcceptTask(new.id, old),
                about=about(new),
                menu=f"Make room for {new.term.name}",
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
        wording = "{player} accepts {it}, which leads to {space}."
        play.tell(wording, player=hero.player, it=task.term, space=place(task.destination))
        piles.claim(play, task.id)


def delivery_offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    for task in (TASKS[task] for task in hero.tasks):
        if task.destination == hero.space:
            label, gain = say("Fulfil {it}", it=task.term), f"You gain {reward_text(task.reward)}."
            yield Offer(hero.seat, label, Deliver(task.id), likeliest=True, about=gain)


class Deliver(Step[State], frozen=True):
    task: str

    def run(self, play: Play[State]) -> None:
        state, hero, task = play.state, play.state.hero, TASKS[self.task]
        common.take_action(state, Stage.DELIVER)
        hero.tasks.remove(task.id)
        hero.tally.tasks += 1
        state.removed.append(task.id)
        shown = Showcase(task.title, "Done!")
        play.tell("{player} fulfils {it}.", shown, player=hero.player, it=task.term)
        rewards.give(play, task.reward)
        piles.draw(play)


def drop(play: Play[State], task: str) -> None:
    hero = play.state.hero
    hero.tasks.remove(task)
    piles.leave_behind(play.state, task, hero.space)
    wording = "{player} gives up {it} at {space}."
    play.tell(wording, player=hero.player, it=TASKS[task].term, space=place(hero.space))


def drop_offers(state: State) -> Iterator[Offer]:
    for task in state.hero.tasks:
        label, left = say("Drop {it}", it=TASKS[task].term), "Anyone may accept it here."
        yield Offer(state.active, label, DropTask(task), about=left, menu=common.MORE)


class DropTask(Step[State], frozen=True):
    task: str

    def run(self, play: Play[State]) -> None:
        drop(play, self.task)
