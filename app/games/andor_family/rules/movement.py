"""AF-8 to AF-10, and the falcon's fears of AF-43: moving or staying still."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from msgspec.structs import replace

from app.engine.graph import Graph, Route
from app.engine.log import Travel
from app.engine.offers import Barred, Offer, Prompt, Target
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.andor_family.data.board import SPACES, place, ways
from app.games.andor_family.data.heroes import HeroKind
from app.games.andor_family.data.tokens import Thing
from app.games.andor_family.rules import actions, dragon, errands, falcon, fog, mine
from app.games.andor_family.state import Hero, Public, State
from app.text.messages import Term, counted, say


def graph_for(public: Public, hero: Hero) -> Graph:
    return ways(hero.kind is HeroKind.DWARF, public.bridge_open)


def barred_to(hero: Hero, fogged: Iterable[str]) -> frozenset[str]:
    return falcon.fears(fogged) if Thing.FALCON in hero.bag else frozenset()


@cache
def sun_discs(count: int) -> Term:
    return Term(counted(count, "sun disc"), "sun", "sun")


@cache
def fare(steps: int, discs: int) -> Term:
    """What these steps take from a hero with so many sun discs. AF-17: the hourglass pays last."""
    if steps <= discs:
        return sun_discs(steps)
    if not discs:
        return Thing.HOURGLASS.term
    return replace(sun_discs(discs), name=f"{sun_discs(discs).name} and the hourglass")


@lru_cache(maxsize=16384)
def _walk_offer(seat: Seat, route: Route, paid: Term) -> Offer:
    return Offer(
        seat,
        say("Walk to {space} for {cost}", space=place(route[-1]), cost=paid),
        Walk(route),
        target=Target(route[-1], route=route, cost=str(len(route) - 1)),
    )


@lru_cache(maxsize=512)
def _routes_from(graph: Graph, space: str, barred: frozenset[str]) -> tuple[Route, ...]:
    return tuple(route for route in graph.shortest_routes(space, barred).values() if len(route) > 1)


@lru_cache(maxsize=4096)
def _walk_offers(
    seat: Seat, graph: Graph, space: str, barred: frozenset[str], steps: int, discs: int
) -> tuple[Offer, ...]:
    routes = _routes_from(graph, space, barred)
    in_reach = (route for route in routes if len(route) <= steps + 1)
    return tuple(_walk_offer(seat, route, fare(len(route) - 1, discs)) for route in in_reach)


def holds_up_the_falcon(state: State) -> bool:
    """The active hero carries it, and cannot lift the fog that hems it in."""
    return Thing.FALCON in state.hero.bag and falcon.is_hemmed_in(state, state.fog)


def _all_that_is_left(state: State) -> Term:
    return fare(state.steps_left(state.hero), state.hero.discs)


def _reason_to_stay(state: State) -> str:
    hero = state.hero
    has_dice = state.dice_in_hand(hero) > 0
    if has_dice or Thing.SWORD in hero.bag:
        if hero.space in state.forts:
            return "To fight the fort"
        if state.has_gor(hero.space):
            return "To fight the Gor"
    if mine.needs_a_torch(state) and (has_dice or Thing.TORCH in hero.bag):
        return "To roll for a torch" if has_dice else "To use a torch token"
    if holds_up_the_falcon(state):
        return "To put the falcon down"
    if hero.space in state.dirty_wells:
        return "To clean the well, if a friend is here"
    # With a full row of discs, a drink only gives back what staying cost.
    if hero.space in state.full_wells and hero.discs < hero.board.discs:
        return "To drink from the well"
    return ""


def _out_of_reach(state: State) -> tuple[Barred, ...]:
    return _reasons(_all_that_is_left(state), Thing.FALCON in state.hero.bag, state.bridge_open)


@cache
def _reasons(left: Term, with_falcon: bool, bridge_open: bool) -> tuple[Barred, ...]:
    reason = f"That is too far for {left.name}."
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
        say(advice, discs=_all_that_is_left(state)),
        say("{player} is choosing where to go.", player=hero.player),
        barred=_out_of_reach(state),
    )


class ChooseMove(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        advice = "Tap a space to walk there. You have {discs}."
        if holds_up_the_falcon(state):
            advice = (
                "Fog hems the falcon in. Put it down and stop in the flagged fog, "
                "or let a friend. You have {discs}."
            )
        return _where_to(state, "Your turn, {player}", advice + dragon.warning(state))

    def offers(self, state: State) -> Iterator[Offer]:
        hero = state.hero
        steps = state.steps_left(hero)
        reason = _reason_to_stay(state)
        yield Offer(
            hero.seat,
            say("Stay for {cost}", cost=fare(1, hero.discs)),
            Walk((hero.space,)),
            target=Target(hero.space, with_button=True),
            # As the only big button, it would be pressed by mistake.
            menu="" if reason else "More",
            about=reason or "To do something here",
        )
        barred = barred_to(hero, state.fog)
        walks = _walk_offers(
            hero.seat, graph_for(state, hero), hero.space, barred, steps, hero.discs
        )
        yield from walks
        if walks and steps > 1:
            about = "Spend all that you have on one walk, to be asleep sooner."
            yield Offer(
                hero.seat, say("Take the long way"), ChooseLongWay(), about=about, menu="More"
            )


class ChooseLongWay(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        return _where_to(state, "The long way, {player}", "Tap where to end up. It takes {discs}.")

    def offers(self, state: State) -> Iterator[Offer]:
        hero = state.hero
        barred = barred_to(hero, state.fog)
        for route in graph_for(state, hero).rambles(hero.space, state.steps_left(hero), barred):
            yield _walk_offer(hero.seat, route, _all_that_is_left(state))
        yield Offer(hero.seat, say("Back"), ChooseMove())


class Walk(Step[State], frozen=True):
    """A route of one space is staying still."""

    route: Route

    @property
    def cost(self) -> int:
        return max(len(self.route) - 1, 1)

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        needs_hourglass = self.cost > hero.discs
        if needs_hourglass:
            state.hourglass_charged = False
        hero.discs = max(hero.discs - self.cost, 0)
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
        if needs_hourglass:
            play.tell("That empties {hourglass} until tonight.", hourglass=Thing.HOURGLASS.term)
        play.then(errands.CleanWell(), fog.LiftFog(), actions.Arrive())
