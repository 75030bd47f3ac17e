"""AF-11: any number of free actions on the space reached, then the turn ends."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.engine.offers import Barred, Offer, Prompt
from app.engine.phrases import Phrase, say
from app.engine.play import Play
from app.engine.steps import Step
from app.games.andor_family.data.board import place
from app.games.andor_family.data.lessons import Lesson
from app.games.andor_family.data.tokens import Thing
from app.games.andor_family.rules import (
    battle,
    common,
    day,
    errands,
    mine,
    objects,
    places,
    tasks,
    trade,
)
from app.games.andor_family.state import State


def offers_on_space(state: State) -> list[Offer]:
    """Every action, and ending the turn. Only the first of the likely ones stays marked so."""
    offers = [
        *places.offers(state),
        *battle.offers(state),
        *mine.offers(state),
        *errands.offers(state),
        *objects.offers(state),
        *trade.offers(state),
        Offer(state.active, say("End turn"), day.EndTurn(), likeliest=True),
    ]
    likeliest = next(offer for offer in offers if offer.likeliest)
    return [replace(offer, likeliest=offer is likeliest) for offer in offers]


class Arrive(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        if hero.space in state.full_wells:
            common.teach(play, Lesson.WELL)
        elif battle.foe(state):
            common.teach(play, Lesson.BATTLE)
        elif any(trade.offers(state)):
            common.teach(play, Lesson.TRADE)
        elif any(not offer.menu for offer in offers_on_space(state)[:-1]):
            common.teach(play, Lesson.ACTING)
        play.then(AfterAction())


class AfterAction(Step[State], frozen=True):
    """Lies under each action, and puts the question again until `EndTurn` unwinds past it."""

    def run(self, play: Play[State]) -> None:
        tasks.complete_what_is_done(play)
        play.then(ActOnSpace(), self)


class ActOnSpace(common.ActiveDecision, frozen=True):
    def foregone(self, state: State) -> Step[State] | None:
        offers = offers_on_space(state)
        waived = state.hero.ends_unasked and _only_the_bag_is_left(state, offers)
        return day.EndTurn() if len(offers) == 1 or waived else None

    def prompt(self, state: State) -> Prompt:
        hero = state.hero
        return Prompt(
            say("{player} at {space}", player=hero.player, space=place(hero.space)),
            _advice(state),
            say("{player} is at {space}.", player=hero.player, space=place(hero.space)),
            barred=(Barred("", "", "You have moved this turn. You can walk on in your next one."),),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        offers = offers_on_space(state)
        yield from offers
        if state.hero.ends_unasked:
            label = say("Always wait for End turn")
            yield Offer(state.active, label, AlwaysAsk(), menu=objects.BAG)
        elif _only_the_bag_is_left(state, offers):
            about = "When only the bag is left"
            yield Offer(state.active, say("Always end it for me"), EndUnasked(), about=about)


def _only_the_bag_is_left(state: State, offers: list[Offer]) -> bool:
    """Who carries the falcon, or has paid to stay, may well mean to put something down."""
    hero = state.hero
    if Thing.FALCON in hero.bag or hero.space == state.turn.began_at:
        return False
    return all(offer.menu and isinstance(offer.step, objects.PutDown) for offer in offers[:-1])


class EndUnasked(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.state.hero.ends_unasked = True


class AlwaysAsk(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.state.hero.ends_unasked = False


def _advice(state: State) -> Phrase:
    if foe := battle.foe(state):
        return battle.standing(state, foe)
    if mine.needs_a_torch(state):
        if Thing.TORCH in state.hero.bag:
            return say("It takes a torch here. If your dice show none, your token will do.")
        if state.turn.rolled:
            return say("No luck. You can stay here next turn and roll again.")
        if not common.may_roll(state):
            return say("It takes a torch here, but all your dice lie in a battle.")
        return say("It takes a torch here. One on any die is enough.")
    if any(not offer.menu for offer in offers_on_space(state)[:-1]):
        return say("What you do here costs no sun discs.")
    if any(trade.offers(state)):
        return say("You could trade here: look under Bag.")
    return say("Nothing more to do, unless you want to leave something here.")
