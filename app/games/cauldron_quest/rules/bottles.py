"""CQ-8 to CQ-14, and the flight of CQ-29: moving a Potion Bottle."""

from collections.abc import Iterator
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
    CAULDRON,
    PATHS,
    RING,
    space_term,
)
from app.games.cauldron_quest.queries.routes import (
    gains_ground,
    may_enter_cauldron,
    most_wanted_first,
    walks,
)
from app.games.cauldron_quest.rules import ending
from app.games.cauldron_quest.state import Bottle, State, bottle_spot
from app.text.messages import Term, Text, plural, say, sentences


def move_offer(state: State, bottle: Bottle, route: Route) -> Offer:
    return _move_offer(state.active, bottle.number, bottle.term, route, _caution(state, route[-1]))


def _caution(state: State, space: str) -> Text | None:
    if space in RING:
        return say("Careful: the Wizard may send it back from here")
    if space == CAULDRON:
        return None
    path = PATHS[space[0]]
    if space == path.blocker_space:
        return say("Careful: a blocker may send it back from here")
    if path.letter in state.blocked and space in path.short_of_blocker:
        return say("Careful: the way ahead is blocked")
    return None


@lru_cache(maxsize=8192)
def _move_offer(seat: Seat, number: int, bottle: Term, route: Route, caution: Text | None) -> Offer:
    return Offer(
        seat,
        say("Move {bottle} to {space}", bottle=bottle, space=space_term(route[-1])),
        MoveBottle(number, route),
        target=Target(route[-1], bottle_spot(number), route),
        about=caution,
    )


def barred_from_cauldron(state: State) -> Iterator[Barred]:
    for bottle in state.in_play:
        if not bottle.revealed:
            reason = say("A hidden bottle cannot go in. It takes a Reveal charm first.")
            yield Barred(bottle.spot, CAULDRON, reason)
        elif state.is_decoy(bottle):
            reason = say(
                "{Bottle} is not in the recipe, so it cannot go in.", bottle=bottle.term.name
            )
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
        too_far = plural(
            "A bottle goes exactly {n} space, and cannot pass the Wizard or a blocker.",
            "A bottle goes exactly {n} spaces, and cannot pass the Wizard or a blocker.",
            self.steps,
        )
        if any(may_enter_cauldron(state, bottle) for bottle in state.in_play):
            aim = say("The golden bottles belong in the cauldron.")
        else:
            aim = say("None can go into the cauldron until a charm reveals it.")
        return Prompt(
            plural("Move a bottle {n} space", "Move a bottle {n} spaces", self.steps),
            sentences(
                say("{player}, tap a bottle, then a glowing space.", player=state.player), aim
            ),
            plural(
                "{player} is moving a bottle {n} space.",
                "{player} is moving a bottle {n} spaces.",
                self.steps,
                player=state.player,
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
        bottles.sort(key=lambda bottle: not gains_ground(state, bottle, routes[bottle.number]))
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
        travel, space = Travel(bottle.spot, self.route), space_term(bottle.space)
        line = say(
            "{player} moves {bottle} to {space}.",
            player=play.state.player,
            bottle=bottle.term,
            space=space,
        )
        if bottle.space == CAULDRON:
            brewed = replace(bottle.ingredient.term, tone="leaf")
            play.report(line, travel, Showcase(brewed, say("Into the cauldron!")))
            play.then(ending.CheckPotion())
        else:
            to_go = say("Steps to the cauldron: {steps}.", steps=play.state.ways[bottle.space])
            play.report(sentences(line, to_go), travel)


class NoMove(Step[State], frozen=True):
    """CQ-14."""

    def run(self, play: Play[State]) -> None:
        play.tell("No bottle can move, so the turn passes.")
