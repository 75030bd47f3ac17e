"""AF-8 to AF-10, and the falcon's fears of AF-43: moving or staying still."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from app.engine.graph import Graph, Route
from app.engine.log import Travel
from app.engine.offers import Barred, Offer, Prompt, Target
from app.engine.phrases import Seat, Term, counted, say
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.andor_family.data.board import CAVES, GOR_SPACES, SPACES, place, ways
from app.games.andor_family.data.heroes import HeroKind
from app.games.andor_family.data.tokens import Thing
from app.games.andor_family.rules import actions, dragon, errands, fog, mine
from app.games.andor_family.state import Hero, Public, State


def graph_for(public: Public, hero: Hero) -> Graph:
    return ways(hero.kind is HeroKind.DWARF, public.bridge_open)


def barred_to(hero: Hero, fogged: Iterable[str]) -> set[str]:
    return {*fogged, *CAVES, *GOR_SPACES} if Thing.FALCON in hero.bag else set()


@cache
def sun_discs(count: int) -> Term:
    return Term(counted(count, "sun disc"), "sun", "sun")


@lru_cache(maxsize=16384)
def _walk_offer(seat: Seat, route: Route) -> Offer:
    cost = len(route) - 1
    return Offer(
        seat,
        say("Walk to {space} for {cost}", space=place(route[-1]), cost=sun_discs(cost)),
        Walk(route),
        target=Target(route[-1], route=route, cost=str(cost)),
    )


@lru_cache(maxsize=512)
def _routes_from(graph: Graph, space: str, barred: frozenset[str]) -> tuple[Route, ...]:
    return tuple(route for route in graph.shortest_routes(space, barred).values() if len(route) > 1)


@lru_cache(maxsize=4096)
def _walk_offers(
    seat: Seat, graph: Graph, space: str, barred: frozenset[str], steps: int
) -> tuple[Offer, ...]:
    routes = _routes_from(graph, space, barred)
    return tuple(_walk_offer(seat, route) for route in routes if len(route) <= steps + 1)


def _reason_to_stay(state: State) -> str:
    hero = state.hero
    if hero.space in state.forts:
        return "To fight the fort"
    if state.has_gor(hero.space):
        return "To fight the Gor"
    if mine.needs_a_torch(state):
        return "To roll for a torch"
    if hero.space in state.dirty_wells:
        return "To clean the well, if a friend is here"
    # With a full row of discs, a drink only gives back what staying cost.
    if hero.space in state.full_wells and hero.discs < hero.board.discs:
        return "To drink from the well"
    return ""


def _out_of_reach(state: State) -> tuple[Barred, ...]:
    hero = state.hero
    return _reasons(state.steps_left(hero), Thing.FALCON in hero.bag, state.bridge_open)


@cache
def _reasons(steps: int, with_falcon: bool, bridge_open: bool) -> tuple[Barred, ...]:
    reason = f"That is too far for your {sun_discs(steps).name}."
    if with_falcon:
        reason = (
            "You cannot get there now. The falcon will not go through fog, caves, forests or "
            "mountains, and each step costs a sun disc."
        )
    guarded = "Mart guards the bridge until all his tasks are done."
    closed = () if bridge_open else (space.id for space in SPACES.values() if space.in_mine)
    return (*(Barred("", space, guarded) for space in closed), Barred("", "", reason))


def _where_to(state: State, title: str, advice: str) -> Prompt:
    hero = state.hero
    return Prompt(
        say(title, player=hero.player),
        say(advice, discs=sun_discs(state.steps_left(hero))),
        say("{player} is choosing where to go.", player=hero.player),
        barred=_out_of_reach(state),
    )


class ChooseMove(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        advice = "Tap a space to walk there. You have {discs}." + dragon.warning(state)
        return _where_to(state, "Your turn, {player}", advice)

    def offers(self, state: State) -> Iterator[Offer]:
        hero = state.hero
        steps = state.steps_left(hero)
        reason = _reason_to_stay(state)
        yield Offer(
            hero.seat,
            say("Stay for {cost}", cost=sun_discs(1)),
            Walk((hero.space,)),
            target=Target(hero.space, with_button=True),
            # As the only big button, it would be pressed by mistake.
            menu="" if reason else "More",
            about=reason or "To do something here",
        )
        barred = frozenset(barred_to(hero, state.fog))
        walks = _walk_offers(hero.seat, graph_for(state, hero), hero.space, barred, steps)
        yield from walks
        if walks and steps > 1:
            about = "Spend all your sun discs on one walk, to be asleep sooner."
            yield Offer(
                hero.seat, say("Take the long way"), ChooseLongWay(), about=about, menu="More"
            )


class ChooseLongWay(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        return _where_to(
            state, "The long way, {player}", "Tap where to end up. It takes all {discs}."
        )

    def offers(self, state: State) -> Iterator[Offer]:
        hero = state.hero
        barred = barred_to(hero, state.fog)
        for route in graph_for(state, hero).rambles(hero.space, state.steps_left(hero), barred):
            yield _walk_offer(hero.seat, route)
        yield Offer(hero.seat, say("Back"), ChooseMove())


class Walk(Step[State], frozen=True):
    """A route of one space is staying still."""

    route: Route

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        cost = max(len(self.route) - 1, 1)
        if cost > hero.discs:
            state.hourglass_charged = False
        hero.discs = max(hero.discs - cost, 0)
        hero.space = self.route[-1]
        state.turns += 1
        state.tray = []
        if state.memory_aid:
            hero.glimpses = []

        if len(self.route) == 1:
            play.tell("{player} stays at {space}.", player=hero.player, space=place(hero.space))
        else:
            travel = Travel(hero.piece, self.route)
            play.tell(
                "{player} walks to {space}.", travel, player=hero.player, space=place(hero.space)
            )
        play.then(errands.CleanWell(), fog.LiftFog(), actions.Arrive())
