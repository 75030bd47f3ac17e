"""SS-68 to SS-73: the prince tasks."""

from collections.abc import Iterator

from app.engine.log import Showcase
from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.star_shield.data import tasks as cards
from app.games.star_shield.data.board import CASTLE, Space, place
from app.games.star_shield.data.figures import WITCH
from app.games.star_shield.data.stories import STORIES
from app.games.star_shield.data.tasks import Task
from app.games.star_shield.data.things import FACE_DOWN, Item, Thing
from app.games.star_shield.queries import goals
from app.games.star_shield.rules import belongings, common
from app.games.star_shield.state import Hero, StarLegend, State
from app.text.messages import say


def set_task(play: Play[State], legend: StarLegend) -> None:
    state = play.state
    common.read_card(play, legend.task)
    match legend.task:
        case Task.CASTLE_GATE:
            for length in cards.LOG_LENGTHS:
                belongings.lay(state, cards.LOG_TENS + common.d6(play), Item(Thing.LOG, length))
        case Task.FEVER:
            legend.fever = list(cards.FEVER_SPACES.of(state.headcount))
        case Task.PRINCE_THORALD:
            state.prince = cards.PRINCE_TENS.of(state.headcount) + common.d6(play)
        case Task.SUPPLIES:
            belongings.scatter(play, Thing.HERB)
        case Task.REPORTS:
            for space in cards.PARCHMENT_SPACES:
                belongings.lay(state, space, Item(Thing.PARCHMENT, FACE_DOWN))
    play.tell("Your task: {aim}", aim=goals.task(state, legend).aim)


def delivery_offers(state: State, hero: Hero) -> Iterator[Offer]:
    if hero.space == CASTLE and (delivery := goals.open_delivery(state)):
        for item in dict.fromkeys(hero.holding(*delivery.things)):
            label = say("Deliver the {item}", item=item.term)
            yield Offer(hero.seat, label, Deliver(hero.seat, item))


class Deliver(Step[State], frozen=True):
    seat: Seat
    item: Item

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.heroes[self.seat]
        legend, delivery = state.star, goals.open_delivery(state)
        assert legend
        assert delivery
        hero.items.remove(self.item)
        legend.delivered += delivery.worth(self.item)
        needed = delivery.needed.of(state.headcount)
        play.tell(
            "{player} delivers the {item}. That makes {delivered} of {needed}.",
            player=hero.player,
            item=self.item.term,
            delivered=legend.delivered,
            needed=needed,
        )
        if legend.delivered >= needed:
            _finish(play, legend)


def move_witch(play: Play[State], space: Space) -> None:
    play.state.witch = space
    legend = play.state.star
    if legend and space in legend.fever:
        legend.fever.remove(space)
        play.tell("The {witch} cures the fever on {space}.", witch=WITCH, space=place(space))
        if not legend.fever:
            _finish(play, legend)


def move_prince(play: Play[State], space: Space) -> None:
    play.state.prince = space
    if space == CASTLE and (legend := play.state.star):
        play.state.prince = None
        _finish(play, legend)


def _finish(play: Play[State], legend: StarLegend) -> None:
    legend.task_done = True
    task = STORIES[legend.task].term
    showcase = Showcase(task, say("The prince's task is done. Now for the threat!"))
    play.tell("The prince's task is done: {task}.", showcase, task=task)
