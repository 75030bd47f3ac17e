"""AF-11: any number of free actions on the space reached, then the turn ends."""

from collections.abc import Iterable, Iterator

from app.engine.offers import Barred, Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision, one_likeliest
from app.games.andor_family.data.board import place
from app.games.andor_family.data.lessons import Lesson
from app.games.andor_family.data.tokens import Thing
from app.games.andor_family.queries import falcon, hindrances
from app.games.andor_family.queries.advice import battle_advice, torch_advice
from app.games.andor_family.queries.rolls import foe_here, needs_a_torch
from app.games.andor_family.rules import (
    battle,
    day,
    errands,
    mine,
    objects,
    places,
    tasks,
    trade,
)
from app.games.andor_family.rules.lessons import teach
from app.games.andor_family.state import State
from app.text.messages import Text, say

_END_TURN = say("End turn")
_HAS_MOVED = Barred("", "", say("You have moved this turn. You can walk on in your next one."))


def _actions(state: State) -> Iterator[Offer]:
    """A generator, since most callers need only the first offer."""
    yield from places.offers(state)
    yield from battle.offers(state)
    yield from mine.offers(state)
    yield from errands.offers(state)
    yield from objects.offers(state)
    yield from trade.offers(state)


def offers_on_space(state: State) -> list[Offer]:
    end_turn = Offer(state.active, _END_TURN, day.EndTurn(), likeliest=True)
    return one_likeliest([*_actions(state), end_turn])


def _has_more_than_the_bag(state: State) -> bool:
    return any(not offer.menu for offer in _actions(state))


class Arrive(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        if hindrance := hindrances.hindrance(state):
            play.report(hindrance)
        if hero.space in state.full_wells:
            teach(play, Lesson.WELL)
        elif foe_here(state):
            teach(play, Lesson.BATTLE)
        elif any(trade.offers(state)):
            teach(play, Lesson.TRADE)
        elif Lesson.ACTING in state.hero_lessons[hero.seat] and _has_more_than_the_bag(state):
            teach(play, Lesson.ACTING)
        play.then(AfterAction())


class AfterAction(Step[State], frozen=True):
    """Runs after each action and asks again, until `EndTurn` takes it off the stack."""

    def run(self, play: Play[State]) -> None:
        tasks.complete_what_is_done(play)
        play.then(ActOnSpace(), self)


class ActOnSpace(ActiveDecision[State], frozen=True):
    def foregone(self, state: State) -> Step[State] | None:
        waived = state.hero.ends_unasked and _only_the_bag_is_left(state, _actions(state))
        return day.EndTurn() if waived or not any(_actions(state)) else None

    def presumed(self, state: State) -> Step[State] | None:
        """With nobody left to move, night follows this turn whatever is done in it."""
        if any(state.steps_left(hero) for hero in state.heroes if not hero.asleep):
            return None
        return next(offer.step for offer in offers_on_space(state) if offer.likeliest)

    def prompt(self, state: State) -> Prompt:
        hero = state.hero
        return Prompt(
            say("{player} at {space}", player=hero.player, space=place(hero.space)),
            _advice(state),
            say("{player} is at {space}.", player=hero.player, space=place(hero.space)),
            barred=(_HAS_MOVED,),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        offers = offers_on_space(state)
        yield from offers
        if state.hero.ends_unasked:
            label = say("Always wait for End turn")
            yield Offer(state.active, label, AlwaysAsk(), menu=objects.BAG)
        elif _only_the_bag_is_left(state, offers[:-1]):
            about = say("If there is nothing to do")
            yield Offer(state.active, say("Always end it for me"), EndUnasked(), about=about)


def _only_the_bag_is_left(state: State, actions: Iterable[Offer]) -> bool:
    """False for a hero who carries the falcon or paid to stay: they may mean to drop something."""
    hero = state.hero
    if Thing.FALCON in hero.bag or hero.space == state.turn.began_at:
        return False
    return all(offer.menu and isinstance(offer.step, objects.PutDown) for offer in actions)


class EndUnasked(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.state.hero.ends_unasked = True


class AlwaysAsk(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.state.hero.ends_unasked = False


def _advice(state: State) -> Text:
    if foe := foe_here(state):
        return battle_advice(state, foe)
    if needs_a_torch(state):
        return torch_advice(state)
    if falcon.perch(state) == state.hero.space and falcon.is_hemmed_in(state, state.fog):
        return say("Fog hems the falcon in. A hero without it must stop in the flagged fog.")
    if _has_more_than_the_bag(state):
        return say("What you do here costs no sun discs.")
    if any(trade.offers(state)):
        return say("You could trade here: look under Bag.")
    if Thing.FALCON in state.hero.bag:
        return say("End your turn to keep the falcon. To put it down, look under Bag.")
    return say("Nothing more to do here. To put something down, look under Bag.")
