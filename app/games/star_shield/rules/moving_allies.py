"""SS-44, SS-84: moving the prince or the tamed wolves."""

from collections.abc import Iterator

from app.engine.log import Travel
from app.engine.offers import Barred, Offer, Prompt, Target
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.star_shield.data.board import ADJACENT, Route, Space, place, shortest_routes, spots
from app.games.star_shield.data.figures import (
    ALLY_STEPS_IN_AN_HOUR,
    PRINCE,
    WOLF,
)
from app.games.star_shield.queries import allies, time_track
from app.games.star_shield.rules import common, time_marker, turn
from app.games.star_shield.state import State
from app.text.messages import Term, noun, plural, say

PACK = Term(noun("wolves"), WOLF.icon)


def offers(state: State) -> Iterator[Offer]:
    pieces = tuple(allies.positions(state))
    if pieces and time_track.can_spend(state, state.hero):
        label = say("Move the {ally}", ally=_term(pieces))
        yield Offer(state.active, label, SendAllies(pieces))


def _term(pieces: tuple[str, ...]) -> Term:
    if allies.PRINCE_PIECE in pieces:
        return PRINCE
    return PACK if len(pieces) > 1 else WOLF


class SendAllies(ActiveDecision[State], frozen=True):
    """The hours that one wolf has cost move the others too."""

    pieces: tuple[str, ...]
    paid: int = 0
    singly: bool = False

    @property
    def going(self) -> tuple[str, ...]:
        return self.pieces[:1] if self.singly else self.pieces

    def prompt(self, state: State) -> Prompt:
        ally, start = _term(self.going), place(allies.positions(state)[self.pieces[0]])
        title = say("Move the {ally} from {start}", ally=ally, start=start)
        return Prompt(
            title if len(self.going) == 1 else say("Move the {ally}", ally=ally),
            plural(
                "Tap a space: {n} step an hour. Allies join battles there.",
                "Tap a space: {n} steps an hour. Allies join battles there.",
                ALLY_STEPS_IN_AN_HOUR,
            ),
            say("{player} is moving the {ally}.", player=state.hero.player, ally=ally),
            barred=(Barred("", "", say("You have not enough hours left to send them so far.")),),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        seat = state.active
        starts = [allies.positions(state)[piece] for piece in self.going]
        ways = [shortest_routes(start, state.broken_bridges) for start in starts]
        for goal in ADJACENT:
            if all(goal in way for way in ways) and set(starts) != {goal}:
                yield from self._offer_for(state, max((way[goal] for way in ways), key=len))
        if len(self.going) > 1:
            yield Offer(seat, say("One wolf at a time"), SendAllies(self.pieces, singly=True))
        elif self.singly and (self.paid or len(self.pieces) > 1):
            stay = MoveAllies(self.going, starts[0], self.paid, self.pieces[1:])
            yield Offer(seat, say("This one stays"), stay)
        if not self.paid:
            yield Offer(seat, say("Back"), turn.ChooseAction())

    def _offer_for(self, state: State, route: Route) -> Iterator[Offer]:
        hours, goal = max(allies.hours_for(route) - self.paid, 0), route[-1]
        if time_track.can_spend(state, state.hero, hours) or not hours:
            price = time_track.price(state, state.hero, hours)
            dear = time_track.cost(state, state.hero, hours) > 0
            yield Offer(
                state.active,
                say("Send to {space}: {price}", space=place(goal), price=price),
                MoveAllies(self.going, goal, self.paid, self.pieces[len(self.going) :]),
                target=Target(str(goal), route=spots(route), cost=hours, dear=dear),
            )


class MoveAllies(Step[State], frozen=True):
    pieces: tuple[str, ...]
    goal: Space
    paid: int
    rest: tuple[str, ...]

    def run(self, play: Play[State]) -> None:
        state = play.state
        common.clear_tray(state)
        starts = allies.positions(state)
        routes = {
            piece: shortest_routes(starts[piece], state.broken_bridges)[self.goal]
            for piece in self.pieces
            if starts[piece] != self.goal
        }
        hours = max([self.paid, *map(allies.hours_for, routes.values())])
        for _ in range(hours - self.paid):
            time_marker.spend_hour(play, state.hero)
        if allies.PRINCE_PIECE in routes:
            state.prince = self.goal
        for wolf in state.pack.tamed:
            if wolf.piece in routes:
                wolf.space = self.goal
        if routes:
            play.tell(
                "{player} sends the {ally} to {space}.",
                *(Travel(piece, spots(route)) for piece, route in routes.items()),
                player=state.hero.player,
                ally=_term(self.pieces),
                space=place(self.goal),
            )
        if self.rest:
            play.then(SendAllies(self.rest, hours, singly=True))
