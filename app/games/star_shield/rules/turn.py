"""SS-11, SS-14: a turn is one action, and the day ends when every hero has ended it."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.engine.offers import MORE, Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.star_shield.data import things
from app.games.star_shield.data.heroes import FREE_HOURS
from app.games.star_shield.data.lessons import Lesson
from app.games.star_shield.data.things import Thing
from app.games.star_shield.queries import (
    carrying,
    cautions,
    escort,
    foes,
    forecast,
    goals,
    time_track,
    turn_order,
)
from app.games.star_shield.rules import (
    articles,
    common,
    free_actions,
    lessons,
    merchants,
    movement,
    moving_allies,
    muster,
    picking_up,
    side_deals,
    sunrise,
    tasks,
    time_marker,
)
from app.games.star_shield.state import State
from app.text.messages import Message, say


class BeginTurn(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.state.declined = []
        for hero in play.state.heroes:
            hero.leading = escort.still_following(play.state, hero)
        lessons.teach(play, Lesson.TURN)
        play.then(picking_up.ShedLogs(), ChooseAction(), NextTurn())


class NextTurn(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        in_order = (*state.from_leader[1:], state.hero)
        if awake := [hero for hero in in_order if not hero.day_ended]:
            state.active = awake[0].seat
            play.then(BeginTurn())
        else:
            play.then(picking_up.ShedLogs(), sunrise.Dawn())


class ChooseAction(ActiveDecision[State], frozen=True):
    def foregone(self, state: State) -> Step[State] | None:
        return side_deals.tidying(state)

    def prompt(self, state: State) -> Prompt:
        player = state.hero.player
        return Prompt(
            say("Your turn, {player}", player=player),
            _advice(state),
            say("{player} is choosing what to do.", player=player),
            barred=movement.out_of_reach(state),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        offers = list(self._choices(state))
        likeliest = _likeliest(state, offers)
        for offer in offers:
            stands_out = offer is likeliest
            yield offer if offer.likeliest == stands_out else replace(offer, likeliest=stands_out)

    def _choices(self, state: State) -> Iterator[Offer]:
        hero = state.hero
        yield from muster.offers(state)
        yield from movement.offers(state)
        yield from moving_allies.offers(state)
        if time_track.can_spend(state, hero):
            label = say("Pass: {price}", price=time_track.price(state, hero))
            about = cautions.on_the_hour(state, hero)
            yield Offer(hero.seat, label, PassAnHour(), about=about, menu=MORE)
        yield Offer(
            hero.seat,
            say("End my day"),
            EndDay(),
            about=cautions.together(_before_sunrise(state), cautions.on_leaving(hero)),
            # Early in the day it would be the only big button, and be pressed by mistake.
            menu=None if hero.hour >= FREE_HOURS - 2 else MORE,
        )
        yield from free_actions.offers(state)


def _likeliest(state: State, offers: list[Offer]) -> Offer | None:
    """Only one button stands out. After any errand, a late hour calls for a drink, then rest."""
    buttons = [offer for offer in offers if not (offer.target or offer.menu)]
    own = (offer for offer in buttons if offer.seat == state.active)
    if errand := next((offer for offer in own if _serves_a_goal(state, offer.step)), None):
        return errand
    if state.hero.hour < FREE_HOURS:
        return next((offer for offer in offers if offer.likeliest), None)
    by_step = {offer.step: offer for offer in offers if not offer.target}
    return by_step.get(articles.Drink(state.active), by_step[EndDay()])


def _serves_a_goal(state: State, step: Step[State]) -> bool:
    if isinstance(step, picking_up.PickUp):
        return step.item.thing is Thing.STAR_SHIELD or goals.needs(state, step.item)
    return isinstance(step, tasks.Deliver | picking_up.PutDown)


def _advice(state: State) -> Message:
    hero = state.hero
    if item := carrying.too_much_for(state, hero):
        if item.thing is Thing.LOG:
            return say(
                "You are too weak to carry the {item}. Make room in your Bag, or walk on.",
                item=item.term,
            )
        return say(
            "You have no free slot for the {item}. Make room in your Bag, or walk on.",
            item=item.term,
        )
    if not time_track.can_spend(state, hero):
        return say("You cannot spend another hour today.")
    if time_track.cost(state, hero):
        cost = things.willpower(time_track.cost(state, hero))
        return say("End your day, or go on: the next hour costs {cost}.", cost=cost)
    left = things.hours(time_track.free_hours_left(state, hero))
    if followers := escort.still_following(state, hero):
        return say(
            "Tap a space to lead {followers} there. {hours} before overtime.",
            followers=movement.led_in_words(followers),
            hours=left,
        )
    if any(merchants.offers(state, hero)):
        return say("Buy, or tap a space. {hours} before overtime.", hours=left)
    if foes.in_reach(state, hero):
        return say("Fight, or tap a space. {hours} before overtime.", hours=left)
    return say("Tap a space. {hours} before overtime.", hours=left)


def _before_sunrise(state: State) -> Message | None:
    coming = forecast.next_sunrise(state)
    return (
        coming.danger
        or coming.losses
        or (say("The sun rises.") if turn_order.is_last_awake(state) else None)
    )


class PassAnHour(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        common.clear_tray(play.state)
        play.tell("{player} lets an hour pass.", player=play.state.hero.player)
        time_marker.spend_hour(play, play.state.hero)


class EndDay(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        merchants.forfeit_credit(play, hero)
        common.clear_tray(state)
        hero.day_ended, hero.hour = True, 0
        if state.rooster is None:
            state.rooster = hero.seat
            play.tell("{player} ends the day first, and will begin the next.", player=hero.player)
        else:
            play.tell("{player} ends the day.", player=hero.player)
