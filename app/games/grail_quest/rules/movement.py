"""GQ-28, GQ-29, GQ-31: the first half of a turn."""

from collections.abc import Iterator
from functools import lru_cache

from app.engine.graph import Route
from app.engine.log import Travel
from app.engine.offers import MORE, Offer, Prompt, Target
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import ActiveDecision, one_likeliest
from app.games.grail_quest.data.board import place
from app.games.grail_quest.data.terms import gold
from app.games.grail_quest.queries import routes
from app.games.grail_quest.queries.arrival import what_awaits
from app.games.grail_quest.queries.encounters import lack_line, of_no_use
from app.games.grail_quest.rules import (
    actions,
    common,
    exploring,
    fights,
    free,
    passages,
    piles,
    staying,
    transport,
    turn,
)
from app.games.grail_quest.rules.move_prompt import move_prompt
from app.games.grail_quest.state import Stage, State
from app.text.messages import Text, say


class ChooseMove(ActiveDecision[State], frozen=True):
    by_steps: bool = False
    """Only the next step is offered, and the move goes on after it."""

    def prompt(self, state: State) -> Prompt:
        may_explore = any(exploring.offers(state, self._reach(state)))
        return move_prompt(state, self.by_steps, may_explore)

    def foregone(self, state: State) -> Step[State] | None:
        if state.turn.stage is Stage.OVER:
            return turn.EndTurn()
        return None if state.steps_left else Arrive()

    def offers(self, state: State) -> list[Offer]:
        offers = [*self._moves(state), *staying.offers(state), *free.offers(state)]
        if self.by_steps:
            offers.append(Offer(state.active, say("Show whole walks"), ChooseMove()))
        elif state.steps_left > 1:
            about = say("Pick your own route, or leave something on the way.")
            label, step = say("Go step by step"), ChooseMove(by_steps=True)
            offers.append(Offer(state.active, label, step, about=about, menu=MORE))
        return one_likeliest(offers)

    def _reach(self, state: State) -> int:
        return 1 if self.by_steps else state.steps_left

    def _moves(self, state: State) -> Iterator[Offer]:
        reach = self._reach(state)
        walks = routes.walks(state, state.covered, reach)
        for route in walks.values():
            if len(route) > 1:
                yield _walk_offer(state.active, route, self.by_steps, what_awaits(state, route))
        for beyond, route in routes.passages(state, state.covered, reach).items():
            if beyond not in walks:
                yield passages.offer(state, route, self.by_steps)
        yield from exploring.offers(state, reach)
        yield from transport.compass_offers(state)


@lru_cache(maxsize=4096)
def _walk_offer(seat: Seat, route: Route, goes_on: bool, about: Text | None) -> Offer:
    label = say("Walk to {space}", space=place(route[-1]))
    return Offer(seat, label, Walk(route, goes_on), target=target_of(route), about=about)


def target_of(route: Route) -> Target:
    return Target(route[-1], route=route, cost=len(route) - 1)


def advance(state: State, space: str, taken: int = 1) -> None:
    state.turn.pace = state.turn.pace or state.hero.pace
    state.turn.steps += taken
    state.hero.space = space


def walk(play: Play[State], route: Route) -> None:
    state, hero = play.state, play.state.hero
    # An old roll would pass for the outcome of whatever the hero meets next.
    common.clear_tray(state)
    if len(route) == 1:
        return
    fare = routes.fare(state, route)
    hero.gold -= fare
    advance(state, route[-1], len(route) - 1)
    travel, space = Travel(hero.piece, route), place(hero.space)
    if fare:
        play.tell(
            "{player} pays {fare} to cross the lake, and goes to {space}.",
            travel,
            player=hero.player,
            fare=gold(fare),
            space=space,
        )
    else:
        play.tell("{player} goes to {space}.", travel, player=hero.player, space=space)


def go_on(play: Play[State], by_steps: bool = False) -> None:
    """After a step: the rest of the move, unless something here ends it."""
    state = play.state
    stopped = routes.stops_at(state, state.covered, state.hero.space)
    play.then(Arrive() if stopped else ChooseMove(by_steps))


class Walk(Step[State], frozen=True):
    route: Route
    goes_on: bool = False

    def run(self, play: Play[State]) -> None:
        walk(play, self.route)
        if self.goes_on:
            go_on(play, by_steps=True)
        else:
            play.then(Arrive())


class Arrive(Step[State], frozen=True):
    """The move is over, perhaps after no step at all."""

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        if not state.turn.steps:
            common.clear_tray(state)
            play.tell("{player} stays at {space}.", player=hero.player, space=place(hero.space))
        state.turn.stage = Stage.FIGHT
        piles.uncover(play)
        for encounter, lack in of_no_use(state, hero.space):
            play.report(lack_line(lack, hero.player, encounter.term))
        play.then(fights.FaceEnemy(), actions.ChooseAction())
