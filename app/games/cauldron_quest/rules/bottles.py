"""CQ-8 to CQ-14, and the flight of CQ-29: moving a Potion Bottle."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from app.engine.graph import Route
from app.engine.log import Showcase, Travel
from app.engine.offers import Barred, Offer, Prompt, Target
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import ActiveDecision, only_step
from app.games.cauldron_quest.data.board import (
    BOARD,
    CAULDRON,
    PATHS,
    RING,
    space_term,
    steps_to_cauldron,
)
from app.games.cauldron_quest.data.components import SUPER_POWER_STEPS
from app.games.cauldron_quest.rules import ending
from app.games.cauldron_quest.state import Bottle, State, bottle_spot
from app.text.messages import Term, say


def may_enter_cauldron(state: State, bottle: Bottle) -> bool:
    """CQ-12, CQ-13."""
    return bottle.revealed and bottle.ingredient in state.recipe


def walks(state: State, bottle: Bottle, steps: int) -> list[Route]:
    """CQ-9, CQ-10: the exact count, except into the cauldron, and never through an obstacle."""
    routes = _routes(state, bottle, steps, barred=state.obstacles)
    return _one_each(route for route in routes if len(route) == steps + 1 or route[-1] == CAULDRON)


def flights(state: State, bottle: Bottle) -> list[Route]:
    """CQ-29: over any obstacles, but never onto one."""
    obstacles = state.obstacles
    routes = _routes(state, bottle, SUPER_POWER_STEPS, barred=set())
    return _one_each(route for route in routes if route[-1] not in obstacles)


def _routes(state: State, bottle: Bottle, steps: int, barred: set[str]) -> Iterator[Route]:
    if not may_enter_cauldron(state, bottle):
        barred = barred | {CAULDRON}
    return BOARD.walks(
        bottle.space, steps, lambda here, there: here != CAULDRON and there not in barred
    )


def _one_each(routes: Iterable[Route]) -> list[Route]:
    by_destination: dict[str, Route] = {}
    for route in routes:
        by_destination.setdefault(route[-1], route)
    return sorted(by_destination.values(), key=lambda route: steps_to_cauldron(route[-1]))


def move_offer(state: State, bottle: Bottle, route: Route) -> Offer:
    return _move_offer(state.active, bottle.number, bottle.term, route, _caution(state, route[-1]))


def _caution(state: State, space: str) -> str:
    if space in RING:
        return "Careful: the Wizard may send it back from here"
    if space == CAULDRON:
        return ""
    path = PATHS[space[0]]
    if space == path.blocker_space:
        return "Careful: a blocker may send it back from here"
    if path.letter in state.blocked and space in path.short_of_blocker:
        return "Careful: the way ahead is blocked"
    return ""


@lru_cache(maxsize=8192)
def _move_offer(seat: Seat, number: int, bottle: Term, route: Route, caution: str) -> Offer:
    return Offer(
        seat,
        say("Move {bottle} to {space}", bottle=bottle, space=space_term(route[-1])),
        MoveBottle(number, route),
        target=Target(route[-1], bottle_spot(number), route),
        about=caution,
    )


def most_wanted_first(state: State) -> list[Bottle]:
    """Recipe bottles, then hidden ones, then decoys: the table starts with the first one chosen."""
    return sorted(
        state.in_play, key=lambda bottle: (not may_enter_cauldron(state, bottle), bottle.revealed)
    )


def _gains_ground(state: State, bottle: Bottle, routes: Iterable[Route]) -> bool:
    ways = state.ways
    return any(ways[route[-1]] < ways[bottle.space] for route in routes)


def barred_from_cauldron(state: State) -> Iterator[Barred]:
    for bottle in state.in_play:
        if not bottle.revealed:
            reason = "A hidden bottle cannot go in. It takes a Reveal charm first."
            yield Barred(bottle.spot, CAULDRON, reason)
        elif state.is_decoy(bottle):
            reason = f"The {bottle.ingredient} is not in the recipe, so it cannot go in."
            yield Barred(bottle.spot, CAULDRON, reason)


class ChooseMove(ActiveDecision[State], frozen=True):
    steps: int

    def prompt(self, state: State) -> Prompt:
        if not any(self._moves(state)):
            return Prompt(
                say("No bottle can move, {player}", player=state.player),
                say("The Spell Breaker might open a way. Or keep it, and pass."),
                say("No bottle can move. {player} may pass.", player=state.player),
            )
        too_far = (
            f"A bottle goes exactly {self.steps} spaces, and cannot pass the Wizard or a blocker."
        )
        advice = "{player}, tap a bottle, then a glowing space. "
        if any(may_enter_cauldron(state, bottle) for bottle in state.in_play):
            advice += "The golden bottles belong in the cauldron."
        else:
            advice += "None can go into the cauldron until a charm reveals it."
        return Prompt(
            say("Move a bottle {steps} spaces", steps=self.steps),
            say(advice, player=state.player),
            say(
                "{player} is moving a bottle {steps} spaces.", player=state.player, steps=self.steps
            ),
            barred=(*barred_from_cauldron(state), Barred("", "", too_far)),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        moves = list(self._moves(state))
        yield from moves
        if not moves:
            yield Offer(state.active, say("Pass the turn"), NoMove(), likeliest=True)

    def foregone(self, state: State) -> Step[State] | None:
        # CQ-22: the Spell Breaker could still open more moves.
        return None if state.can_break_spell else only_step(self._moves(state), NoMove())

    def _moves(self, state: State) -> Iterator[Offer]:
        bottles = most_wanted_first(state)
        routes = {bottle.number: walks(state, bottle, self.steps) for bottle in bottles}
        # The table should not start with a bottle chosen that can only go backwards.
        bottles.sort(key=lambda bottle: not _gains_ground(state, bottle, routes[bottle.number]))
        return (
            move_offer(state, bottle, route)
            for bottle in bottles
            for route in routes[bottle.number]
        )


class MoveBottle(Step[State], frozen=True):
    number: int
    route: Route

    def run(self, play: Play[State]) -> None:
        bottle = play.state.bottle(self.number)
        bottle.space = self.route[-1]
        cues: list[Travel | Showcase] = [Travel(bottle.spot, self.route)]
        wording = "{player} moves {bottle} to {space}. Steps to the cauldron: {steps}."
        if bottle.space == CAULDRON:
            wording = "{player} moves {bottle} to {space}."
            cues.append(
                Showcase(replace(bottle.ingredient.term, tone="leaf"), "Into the cauldron!")
            )
            play.then(ending.CheckPotion())
        play.tell(
            wording,
            *cues,
            player=play.state.player,
            bottle=bottle.term,
            space=space_term(bottle.space),
            steps=play.state.ways[bottle.space],
        )


class NoMove(Step[State], frozen=True):
    """CQ-14."""

    def run(self, play: Play[State]) -> None:
        play.tell("No bottle can move, so the turn passes.")
