"""SS-13: making a move, one step at a time."""

from app.engine.log import Travel
from app.engine.play import Play
from app.engine.steps import Step
from app.games.star_shield.data.board import MERCHANTS, Route, Space, place, spots
from app.games.star_shield.data.lessons import Lesson
from app.games.star_shield.data.things import Thing
from app.games.star_shield.queries import escort
from app.games.star_shield.rules import (
    belongings,
    common,
    events,
    fog,
    followers,
    lessons,
    merchants,
    movement,
    picking_up,
    threats,
    time_marker,
)
from app.games.star_shield.state import State, Walk
from app.text.messages import plural


def current(state: State) -> Walk:
    assert state.walk
    return state.walk


class WalkRoute(Step[State], frozen=True):
    route: Route

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        state.walk = escort.planned_walk(state)
        merchants.forfeit_credit(play, hero)
        common.clear_tray(state)
        play.tell(
            "{player} walks to {space}.",
            Travel(hero.piece, spots(self.route)),
            player=hero.player,
            space=place(self.route[-1]),
        )
        play.then(*map(TakeStep, self.route[1:]), Halt())


class TakeStep(Step[State], frozen=True):
    space: Space

    def run(self, play: Play[State]) -> None:
        hero, walk = play.state.hero, current(play.state)
        _pay_for_step(play, walk)
        if play.result:
            return
        left, hero.space = hero.space, self.space
        walk.steps += 1
        followers.bring_along(play, walk, left)
        threats.enter_fire(play, hero)
        events.meet_lasting_events(play, [hero])
        play.then(picking_up.ShedLogs())


def _pay_for_step(play: Play[State], walk: Walk) -> None:
    hero = play.state.hero
    if walk.herbs and not walk.herb_steps:
        herb = walk.herbs.pop()
        hero.items.remove(herb)
        walk.herb_steps = herb.value
        play.tell("{player} eats the {herb} on the way.", player=hero.player, herb=herb.term)
    if walk.herb_steps:
        walk.herb_steps -= 1
    elif walk.wine:
        walk.wine -= 1
        play.tell("{player} drinks from the {skin}.", player=hero.player, skin=Thing.WINESKIN.term)
        belongings.spend_side(play, hero, hero.holding(Thing.WINESKIN)[0])
    else:
        time_marker.spend_hour(play, hero)


class Halt(Step[State], frozen=True):
    """The end of a route. If a follower waits there, the hero is asked whether to walk on."""

    def run(self, play: Play[State]) -> None:
        walk = current(play.state)
        someone_waits = escort.waiting(play.state, walk)
        if someone_waits and play.state.hero.space in play.state.farmers:
            lessons.teach(play, Lesson.FARMER)
        play.then(movement.Walking() if walk.with_stops or someone_waits else Stand())


class Stand(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, space = play.state, play.state.hero.space
        if unused := current(state).herb_steps:
            play.report(
                plural(
                    "The herb had {n} step left, which cannot be kept.",
                    "The herb had {n} steps left, which cannot be kept.",
                    unused,
                )
            )
        state.hero.leading = current(state).leading
        state.walk = None
        if space in MERCHANTS:
            lessons.teach(play, Lesson.MERCHANT)
        if space in (*MERCHANTS, *state.wells) or state.lying_on(space):
            lessons.teach(play, Lesson.FREE_ACTIONS)
        fog.lift(play)
