"""GQ-44, GQ-45, GQ-50 to GQ-52: what each encounter offers, and the simple ones in full."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.steps import Step
from app.games.grail_quest.data import terms
from app.games.grail_quest.data.counters import CART
from app.games.grail_quest.data.terms import KEPT_DICE
from app.games.grail_quest.data.types import Encounter, Reward, Service
from app.games.grail_quest.data.wording import about
from app.games.grail_quest.queries import challenges
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.queries.encounters import lack_for
from app.games.grail_quest.queries.piles import at_hand
from app.games.grail_quest.rules import (
    common,
    gambling,
    health,
    market,
    piles,
    rewards,
    transport,
    trials,
)
from app.games.grail_quest.state import Hero, State
from app.text.messages import say

WORTH_A_LESSON = Fraction(1, 4)


def offers(state: State) -> Iterator[Offer]:
    for encounter in at_hand(state, Encounter):
        if lack_for(state, state.hero, encounter):
            continue
        if encounter.dots:
            yield from _trial_offers(state.hero, encounter)
        else:
            yield from _plain_offers(state, encounter)


def _plain_offers(state: State, it: Encounter) -> Iterator[Offer]:
    hero = state.hero

    def offer(wording: str, step: Step[State], likeliest: bool = True) -> Offer:
        label = say(wording, it=it.term, cost=terms.gold(it.cost))
        return Offer(hero.seat, label, step, likeliest=likeliest, about=about(it))

    match it.service:
        case Service.FOUNTAIN:
            yield offer("Drink from {it}", DrinkFromFountain(it.id))
        case Service.MARKET:
            yield offer("Visit {it}", market.OpenMarket(it.id))
        case Service.GEESE:
            yield offer("Fly with {it} for {cost}", transport.ChooseLanding(it.id), likeliest=False)
        case Service.CHANCE:
            yield from gambling.offers(hero, it)
        case Service.RIDDLE:
            yield offer("Solve {it}", SolveRiddle(it.id))
        case Service.CART_MAKER:
            yield offer("Buy the Cart for {cost}", BuyCart(it.id))


def _trial_offers(hero: Hero, it: Encounter) -> Iterator[Offer]:
    challenge = challenges.against(hero, it)
    match it.service:
        case Service.ABBEY:
            step = partial(EnterAbbey, it.id)
            yield from trials.offers(challenge, "Enter {it} with {skill}", step, "Failing is free.")
        case Service.PORTAL:
            stakes = f"It costs {it.cost} gold, and lets you swap two tiles."
            opening = partial(transport.OpenPortal, it.id)
            for offer in trials.offers(challenge, "Open {it} with {skill}", opening, stakes):
                yield replace(offer, likeliest=False)
        case Service.TEACHER:
            (approach,) = challenge.rolls()
            dice, odds = challenge.dice(approach), challenge.odds(approach)
            kept = "two dice" if dice == KEPT_DICE else f"the highest two of {dice} dice"
            yield Offer(
                hero.seat,
                say("Learn from {it} for {cost}", it=it.term, cost=terms.gold(it.cost)),
                TakeLesson(it.id, approach),
                likeliest=odds >= WORTH_A_LESSON,
                odds=odds,
                about=f"Roll over {challenge.target(approach)} on {kept} for +1 {approach.skill}.",
            )


def _use_up(play: Play[State], encounter: Encounter, reward: Reward) -> None:
    piles.remove(play.state, encounter.id)
    rewards.give(play, reward)
    piles.draw(play)


class TakeLesson(Step[State], frozen=True):
    teacher: str
    approach: Approach

    def run(self, play: Play[State]) -> None:
        hero, teacher = play.state.hero, common.visit(play, self.teacher)
        if trials.make(play, challenges.against(hero, teacher), self.approach):
            play.tell("{it} finds nothing to teach {player}.", it=teacher.term, player=hero.player)
        else:
            play.tell("{it} shows {player} what went wrong.", it=teacher.term, player=hero.player)
            play.then(rewards.Improve(self.approach.skill))


class DrinkFromFountain(Step[State], frozen=True):
    fountain: str

    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        common.visit(play, self.fountain)
        common.clear_tray(play.state)
        value, tumble = common.roll_die(play)
        play.tell(
            "{player} rolls {value}, and regains {health}.",
            tumble,
            player=hero.player,
            value=value,
            health=terms.health(health.heal(hero, value)),
        )


class SolveRiddle(Step[State], frozen=True):
    riddle: str

    def run(self, play: Play[State]) -> None:
        state, riddle = play.state, common.visit(play, self.riddle)
        state.hero.stones -= 1
        wording = "{player} gives up {stone}, and has the answer."
        play.tell(wording, player=state.hero.player, stone=terms.stones(1))
        _use_up(play, riddle, play.draw("Riddle reward", state.riddle_rewards))


class EnterAbbey(Step[State], frozen=True):
    abbey: str
    approach: Approach

    def run(self, play: Play[State]) -> None:
        state, abbey = play.state, common.visit(play, self.abbey)
        if trials.make(play, challenges.against(state.hero, abbey), self.approach):
            _use_up(play, abbey, play.draw("Abbey reward", state.abbey_rewards))
        else:
            play.tell("The doors of {it} stay shut.", it=abbey.term)


class BuyCart(Step[State], frozen=True):
    maker: str

    def run(self, play: Play[State]) -> None:
        _use_up(play, common.visit(play, self.maker), Reward(counter=CART))
