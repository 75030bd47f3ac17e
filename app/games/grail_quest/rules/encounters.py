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
from app.games.grail_quest.queries.challenges import Approach, Challenge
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
from app.text.messages import Term, Text, say

WORTH_A_LESSON = Fraction(1, 4)


def offers(state: State) -> Iterator[Offer]:
    for encounter in at_hand(state, Encounter):
        if lack_for(state, state.hero, encounter):
            continue
        if encounter.dots:
            yield from _trial_offers(state.hero, encounter)
        else:
            yield from _plain_offers(state, encounter)


def _plain_offers(state: State, encounter: Encounter) -> Iterator[Offer]:
    hero, name, cost = state.hero, encounter.term, terms.gold(encounter.cost)

    def offer(label: Text, step: Step[State], likeliest: bool = True) -> Offer:
        return Offer(hero.seat, label, step, likeliest=likeliest, about=about(encounter))

    match encounter.service:
        case Service.FOUNTAIN:
            label = say("Drink from {fountain}", fountain=name)
            yield offer(label, DrinkFromFountain(encounter.id))
        case Service.MARKET:
            yield offer(say("Visit {market}", market=name), market.OpenMarket(encounter.id))
        case Service.GEESE:
            label = say("Fly with {geese} for {cost}", geese=name, cost=cost)
            yield offer(label, transport.ChooseLanding(encounter.id), likeliest=False)
        case Service.CHANCE:
            yield from gambling.offers(hero, encounter)
        case Service.RIDDLE:
            yield offer(say("Solve {riddle}", riddle=name), SolveRiddle(encounter.id))
        case Service.CART_MAKER:
            yield offer(say("Buy the Cart for {cost}", cost=cost), BuyCart(encounter.id))


def _trial_offers(hero: Hero, encounter: Encounter) -> Iterator[Offer]:
    challenge = challenges.against(hero, encounter)
    match encounter.service:
        case Service.ABBEY:
            step = partial(EnterAbbey, encounter.id)
            yield from trials.offers(challenge, _entering, step, say("Failing is free."))
        case Service.PORTAL:
            cost = terms.gold(encounter.cost).name
            stakes = say("It costs {cost}, and lets you swap two tiles.", cost=cost)
            opening = partial(transport.OpenPortal, encounter.id)
            for offer in trials.offers(challenge, _opening, opening, stakes):
                yield replace(offer, likeliest=False)
        case Service.TEACHER:
            yield _lesson_offer(challenge, encounter)


def _entering(abbey: Term, skill: Term) -> Text:
    return say("Enter {abbey} with {skill}", abbey=abbey, skill=skill)


def _opening(portal: Term, skill: Term) -> Text:
    return say("Open {portal} with {skill}", portal=portal, skill=skill)


def _lesson_offer(challenge: Challenge, teacher: Encounter) -> Offer:
    (approach,) = challenge.rolls()
    target, dice = challenge.target(approach), challenge.dice(approach)
    odds, skill = challenge.odds(approach), approach.skill.term.name
    if dice == KEPT_DICE:
        roll = say("Roll over {target} on two dice for +1 {skill}.", target=target, skill=skill)
    else:
        roll = say(
            "Roll over {target} on the highest two of {dice} dice for +1 {skill}.",
            target=target,
            dice=dice,
            skill=skill,
        )
    return Offer(
        challenge.hero.seat,
        say("Learn from {teacher} for {cost}", teacher=teacher.term, cost=terms.gold(teacher.cost)),
        TakeLesson(teacher.id, approach),
        likeliest=odds >= WORTH_A_LESSON,
        odds=odds,
        about=roll,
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
            play.tell(
                "{teacher} finds nothing to teach {player}.",
                teacher=teacher.term,
                player=hero.player,
            )
        else:
            play.tell(
                "{teacher} shows {player} what went wrong.",
                teacher=teacher.term,
                player=hero.player,
            )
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
        play.tell(
            "{player} gives up {stone}, and has the answer.",
            player=state.hero.player,
            stone=terms.stones(1),
        )
        _use_up(play, riddle, play.draw("Riddle reward", state.riddle_rewards))


class EnterAbbey(Step[State], frozen=True):
    abbey: str
    approach: Approach

    def run(self, play: Play[State]) -> None:
        state, abbey = play.state, common.visit(play, self.abbey)
        if trials.make(play, challenges.against(state.hero, abbey), self.approach):
            _use_up(play, abbey, play.draw("Abbey reward", state.abbey_rewards))
        else:
            play.tell("The doors of {abbey} stay shut.", abbey=abbey.term)


class BuyCart(Step[State], frozen=True):
    maker: str

    def run(self, play: Play[State]) -> None:
        _use_up(play, common.visit(play, self.maker), Reward(counter=CART))
