"""AF-26: picking objects up and putting them down."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from app.engine.offers import Menu, Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.andor_family.data.board import place
from app.games.andor_family.data.cards import POTION_PRICE, Task
from app.games.andor_family.data.lessons import Lesson
from app.games.andor_family.data.tokens import BOOKS, Thing
from app.games.andor_family.queries import falcon
from app.games.andor_family.queries.limits import can_carry
from app.games.andor_family.queries.tasks import wanted_at
from app.games.andor_family.rules.lessons import teach
from app.games.andor_family.state import State
from app.text.messages import say

BAG = Menu("bag", say("Bag"), "knapsack")


def offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    for thing in sorted(set(hero.bag)):
        offer = _put_down_offer(hero.seat, thing, wanted_at(state, thing) == hero.space)
        if _is_held_up(state, thing):
            offer = replace(offer, menu=None, about=say("To be free to enter the fog"))
        elif thing is Thing.GOLD and _falls_short_of_the_potion(state):
            offer = replace(offer, menu=None, about=say("A friend can bring the rest of the price"))
        yield offer
    for thing in sorted(set(state.lying_on(hero.space))):
        if can_carry([*hero.bag, thing]):
            wanted = wanted_at(state, thing) == hero.space
            label = say("Pick up {thing}", thing=thing.term)
            held_up = _is_held_up(state, thing)
            yield Offer(
                hero.seat,
                label,
                PickUp(thing),
                likeliest=not (wanted or held_up),
                about=say("With it, you cannot enter the fog") if held_up else None,
                menu=BAG if wanted else None,
            )


def _is_held_up(state: State, thing: Thing) -> bool:
    return thing is Thing.FALCON and falcon.is_hemmed_in(state, state.fog)


def _falls_short_of_the_potion(state: State) -> bool:
    hero = state.hero
    at_hand = [*hero.bag, *state.lying_on(hero.space)].count(Thing.GOLD)
    return Task.POTION in state.open_tasks and hero.space == state.reka and at_hand < POTION_PRICE


@cache
def _put_down_offer(seat: Seat, thing: Thing, wanted: bool) -> Offer:
    if wanted:
        return Offer(seat, say("Deliver {thing}", thing=thing.term), PutDown(thing), likeliest=True)
    return Offer(seat, say("Put down {thing}", thing=thing.term), PutDown(thing), menu=BAG)


def take_from_ground(state: State, space: str, thing: Thing) -> None:
    state.ground[space].remove(thing)
    if not state.ground[space]:
        del state.ground[space]


class PickUp(Step[State], frozen=True):
    thing: Thing

    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        take_from_ground(play.state, hero.space, self.thing)
        hero.bag.append(self.thing)
        play.tell("{player} picks up {thing}.", player=hero.player, thing=self.thing.term)
        if self.thing is Thing.FALCON:
            teach(play, Lesson.FALCON)


class PutDown(Step[State], frozen=True):
    thing: Thing

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        hero.bag.remove(self.thing)
        if BOOKS.get(self.thing) == hero.space:
            state.delivered.append(self.thing)
        else:
            state.ground.setdefault(hero.space, []).append(self.thing)
        play.tell(
            "{player} leaves {thing} at {space}.",
            player=hero.player,
            thing=self.thing.term,
            space=place(hero.space),
        )
