"""SS-13, SS-36, SS-45: planning a move."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from app.engine.offers import MORE, Barred, Offer, Prompt, Target
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.star_shield.data import things
from app.games.star_shield.data.board import Route, Space, place, spots
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.data.things import Item, Thing
from app.games.star_shield.queries import cautions, escort, routes
from app.games.star_shield.rules import (
    turn,
    walking,
)
from app.games.star_shield.state import State, Walk
from app.text.messages import Message, Text, all_of, noun, plural, say, sentences

_STAYS = {each: say("The {follower} stays here.", follower=each.term.name) for each in Follower}
_FIRE_BARS_IT = say("You need 5 willpower left to enter a fire, and the hours to get there.")
_TOO_FAR = Barred(
    "", "", say("That is too far for the hours and willpower that you have left today.")
)


def offers(state: State) -> Iterator[Offer]:
    """The walks from here, and the ways to prepare one."""
    hero, walk = state.hero, escort.planned_walk(state)
    trips = routes.trips(state, hero, walk)
    stays = () if walk.leading else (_STAYS[each] for each in _who_waits(state, walk))
    left_behind = cautions.together(*stays, cautions.on_leaving(hero))
    yield from _walk_offers(state, trips, left_behind)
    can_step = trips or routes.trips(state, hero, Walk(wine=1))
    if can_step:
        yield from _free_step_offers(state, walk, urgent=not trips)
    if trips or (can_step and hero.holding(Thing.WINESKIN, Thing.HERB)):
        yield from _leading_offers(state, walk)
    if trips and not walk.with_stops:
        about = say("Pick your own route, or change who comes along on the way.")
        yield Offer(hero.seat, say("Walk with stops"), MakeStops(), about=about, menu=MORE)


def out_of_reach(state: State) -> tuple[Barred, ...]:
    return (*(Barred("", str(space), _FIRE_BARS_IT) for space in state.fires), _TOO_FAR)


def _who_waits(state: State, walk: Walk) -> list[Follower]:
    """Each kind once."""
    return list(dict.fromkeys(escort.waiting(state, walk)))


def _walk_offers(
    state: State, trips: list[routes.Trip], left_behind: Text | None
) -> Iterator[Offer]:
    hero, wolves_hour = state.hero, state.pack.hour or 0
    for trip in trips:
        hours, lost = trip.hour - hero.hour, hero.willpower - trip.willpower
        stirs_wolves = hero.hour < wolves_hour <= trip.hour
        yield Offer(
            hero.seat,
            _walk_label(trip.route[-1], hours, lost),
            walking.WalkRoute(trip.route),
            target=_walk_target(trip.route, hours, lost),
            about=_warnings(trip, left_behind, stirs_wolves),
        )


@lru_cache(maxsize=8192)
def _walk_label(goal: Space, hours: int, lost: int) -> Message:
    time = things.hours(hours)
    price = all_of([time, things.willpower(lost)]) if lost > 0 else time
    return say("Walk to {space}: {price}", space=place(goal), price=price)


@lru_cache(maxsize=8192)
def _walk_target(route: Route, hours: int, lost: int) -> Target:
    return Target(str(route[-1]), route=spots(route), cost=hours, dear=lost > 0)


def _warnings(trip: routes.Trip, left_behind: Text | None, stirs_wolves: bool) -> Text | None:
    notes = [] if left_behind is None else [left_behind]
    if trip.loses_farmer:
        notes.append(say("The farmer would be lost on the way."))
    if trip.burnt:
        notes.append(say("You stamp out a fire."))
    if trip.collapses:
        notes.append(say("You step into the snare, and collapse."))
    elif trip.snared:
        notes.append(say("You step into the snare."))
    if stirs_wolves:
        notes.append(cautions.WOLVES_WILL_MOVE)
    return sentences(*notes) if notes else None


def _free_step_offers(state: State, walk: Walk, urgent: bool) -> Iterator[Offer]:
    hero = state.hero
    menu = None if urgent or walk.wine else MORE
    if sum(skin.value for skin in hero.holding(Thing.WINESKIN)) > walk.wine:
        label = say("Use the {skin} for a step", skin=Thing.WINESKIN.term)
        yield Offer(hero.seat, label, PledgeWine(), menu=menu)
    for herb in dict.fromkeys(hero.holding(Thing.HERB)):
        if hero.items.count(herb) > walk.herbs.count(herb):
            label = plural(
                "Use the {herb} for {n} step",
                "Use the {herb} for {n} steps",
                herb.value,
                herb=herb.term,
            )
            about = cautions.on_using_up(state, herb) or say(
                "Steps that this walk does not use are lost."
            )
            yield Offer(hero.seat, label, PledgeHerb(herb), about=about, menu=MORE)


def _leading_offers(state: State, walk: Walk) -> Iterator[Offer]:
    for follower in _who_waits(state, walk):
        if follower in walk.leading:
            label = say("Take another {follower} along", follower=follower.term)
        else:
            label = say("Take the {follower} along", follower=follower.term)
        yield Offer(state.active, label, Lead(follower), likeliest=not walk.leading)
    for follower in dict.fromkeys(walk.leading):
        label = say("Leave the {follower} here", follower=follower.term)
        yield Offer(state.active, label, Leave(follower))


class PlanWalk(Step[State], frozen=True):
    def change(self, walk: Walk) -> None:
        raise NotImplementedError

    def run(self, play: Play[State]) -> None:
        play.state.walk = escort.planned_walk(play.state)
        self.change(play.state.walk)
        play.then(Walking())


class PledgeWine(PlanWalk, frozen=True):
    def change(self, walk: Walk) -> None:
        walk.wine += 1


class PledgeHerb(PlanWalk, frozen=True):
    herb: Item

    def change(self, walk: Walk) -> None:
        walk.herbs.append(self.herb)


class Lead(PlanWalk, frozen=True):
    follower: Follower

    def change(self, walk: Walk) -> None:
        walk.leading.append(self.follower)


class Leave(PlanWalk, frozen=True):
    follower: Follower

    def change(self, walk: Walk) -> None:
        walk.leading.remove(self.follower)


class MakeStops(PlanWalk, frozen=True):
    def change(self, walk: Walk) -> None:
        walk.with_stops = True


class Walking(ActiveDecision[State], frozen=True):
    """Before the first step of a prepared walk, or at a stop on the way."""

    def foregone(self, state: State) -> Step[State] | None:
        under_way = walking.current(state).steps
        return walking.Stand() if under_way and not any(offers(state)) else None

    def prompt(self, state: State) -> Prompt:
        player, walk = state.hero.player, walking.current(state)
        return Prompt(
            say("Walk on, {player}?", player=player)
            if walk.steps
            else say("Where to, {player}?", player=player),
            _plan_in_words(state, walk),
            say("{player} is on the way.", player=player),
            barred=out_of_reach(state),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        if walking.current(state).steps:
            yield from offers(state)
            walk = walking.current(state)
            alone = not (walk.leading or escort.waiting(state, walk))
            yield Offer(state.active, say("Stop here"), walking.Stand(), likeliest=alone)
        else:
            yield from offers(state)
            yield Offer(state.active, say("Back"), DropWalk())


def _plan_in_words(state: State, walk: Walk) -> Text:
    if walk.leading:
        led = led_in_words(walk.leading)
        advice = [say("Tap a space to lead {followers} there.", followers=led)]
    else:
        advice = [
            say("The {follower} can come with you.", follower=follower.term.name)
            for follower in _who_waits(state, walk)
        ]
        advice.append(say("Tap a space to walk there."))
    if walk.free_steps:
        advice.append(
            plural(
                "You can take {n} step without spending time.",
                "You can take {n} steps without spending time.",
                walk.free_steps,
            )
        )
    return sentences(*advice)


def led_in_words(followers: list[Follower]) -> Text:
    return all_of(_led(follower, count) for follower, count in Counter(followers).items())


def _led(follower: Follower, count: int) -> Text:
    """Only farmers come in numbers."""
    if count > 1:
        return plural("{n} farmer", "{n} farmers", count)
    return noun("the {follower}", follower=follower.term.name)


class DropWalk(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.state.walk = None
        play.then(turn.ChooseAction())
