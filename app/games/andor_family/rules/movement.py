"""AF-8 to AF-10, and the falcon's fears of AF-43: moving or staying still."""

from collections.abc import Iterator
from functools import lru_cache

from app.engine.graph import Graph, Route
from app.engine.log import Travel
from app.engine.offers import MORE, Offer, Prompt, Target
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.andor_family.data.amounts import fare
from app.games.andor_family.data.board import place
from app.games.andor_family.data.tokens import Thing
from app.games.andor_family.queries.advice import reason_to_stay, walking_advice
from app.games.andor_family.queries.routes import (
    all_that_is_left,
    barred_to,
    graph_for,
    out_of_reach,
    routes_from,
)
from app.games.andor_family.rules import actions, day, errands, fog, open_trades
from app.games.andor_family.state import State
from app.text.messages import Term, Text, say


@lru_cache(maxsize=8192)
def _walk_offer(seat: Seat, route: Route, paid: Term) -> Offer:
    return Offer(
        seat,
        say("Walk to {space} for {cost}", space=place(route[-1]), cost=paid),
        Walk(route),
        target=Target(route[-1], route=route, cost=len(route) - 1),
    )


@lru_cache(maxsize=4096)
def _walk_offers(
    seat: Seat, graph: Graph, space: str, barred: frozenset[str], steps: int, discs: int
) -> tuple[Offer, ...]:
    routes = routes_from(graph, space, barred)
    in_reach = (route for route in routes if len(route) <= steps + 1)
    return tuple(_walk_offer(seat, route, fare(len(route) - 1, discs)) for route in in_reach)


def _where_to(state: State, title: Text, advice: Text) -> Prompt:
    waiting = say("{player} is choosing where to go.", player=state.hero.player)
    return Prompt(title, advice, waiting, barred=out_of_reach(state))


def _unless_worn_out(state: State) -> Step[State] | None:
    """AF-54: an open offer can hand over the hourglass that kept the hero awake."""
    return None if state.steps_left(state.hero) else day.EndTurn()


class ChooseMove(ActiveDecision[State], frozen=True):
    def foregone(self, state: State) -> Step[State] | None:
        return _unless_worn_out(state)

    def prompt(self, state: State) -> Prompt:
        title = say("Your turn, {player}", player=state.hero.player)
        return _where_to(state, title, walking_advice(state))

    def offers(self, state: State) -> Iterator[Offer]:
        hero = state.hero
        steps = state.steps_left(hero)
        reason = reason_to_stay(state)
        yield Offer(
            hero.seat,
            say("Stay for {cost}", cost=fare(1, hero.discs)),
            Walk((hero.space,)),
            target=Target(hero.space, with_button=True),
            # As the only big button, it would be pressed by mistake.
            menu=None if reason else MORE,
            about=reason or say("To do something here"),
        )
        barred = barred_to(hero, state.fog)
        walks = _walk_offers(
            hero.seat, graph_for(state, hero), hero.space, barred, steps, hero.discs
        )
        yield from walks
        if walks and steps > 1:
            about = say("Spend all that you have on one walk, to be asleep sooner.")
            yield Offer(
                hero.seat, say("Take the long way"), ChooseLongWay(), about=about, menu=MORE
            )
        if walks and hero.bag and not state.turn.kept_open:
            label = say("Put something down after this walk")
            yield Offer(hero.seat, label, KeepTurnOpen(), ask_again=True, menu=MORE)


class KeepTurnOpen(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.state.turn.kept_open = True


class ChooseLongWay(ActiveDecision[State], frozen=True):
    def foregone(self, state: State) -> Step[State] | None:
        return _unless_worn_out(state)

    def prompt(self, state: State) -> Prompt:
        title = say("The long way, {player}", player=state.hero.player)
        advice = say("Tap where to end up. It takes {discs}.", discs=all_that_is_left(state))
        return _where_to(state, title, advice)

    def offers(self, state: State) -> Iterator[Offer]:
        hero = state.hero
        barred = barred_to(hero, state.fog)
        for route in graph_for(state, hero).rambles(hero.space, state.steps_left(hero), barred):
            yield _walk_offer(hero.seat, route, all_that_is_left(state))
        yield Offer(hero.seat, say("Back"), ChooseMove())


class Walk(Step[State], frozen=True):
    """A route of one space is staying still."""

    route: Route

    @property
    def cost(self) -> int:
        return max(len(self.route) - 1, 1)

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        if len(self.route) == 1 and not reason_to_stay(state):
            state.turn.kept_open = True
        needs_hourglass = self.cost > hero.discs
        if needs_hourglass:
            state.hourglass_charged = False
        hero.discs = max(hero.discs - self.cost, 0)
        hero.space = self.route[-1]
        state.turns += 1
        state.tray, state.contest = [], None
        if state.memory_aid:
            hero.glimpses = []

        if len(self.route) == 1:
            play.tell("{player} stays at {space}.", player=hero.player, space=place(hero.space))
        else:
            travel = Travel(hero.piece, self.route)
            play.tell(
                "{player} walks to {space}.", travel, player=hero.player, space=place(hero.space)
            )
        if needs_hourglass:
            play.tell("That empties {hourglass} until tonight.", hourglass=Thing.HOURGLASS.term)
        open_trades.end_the_impossible(play)
        play.then(errands.CleanWell(), fog.LiftFog(), actions.Arrive())
