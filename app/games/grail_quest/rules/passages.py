"""GQ-17, GQ-30, GQ-56: secret passages."""

from collections.abc import Iterator
from fractions import Fraction

from app.engine.graph import Route
from app.engine.log import Travel
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.grail_quest import land, routes
from app.games.grail_quest.challenges import KEPT_DICE, odds_within
from app.games.grail_quest.data.board import PASSAGE_TARGETS, place
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.lessons import Lesson
from app.games.grail_quest.data.types import Gear
from app.games.grail_quest.rules import common, free, items, movement, trials, turn
from app.games.grail_quest.state import Part, State
from app.text.messages import say


def _target(state: State, mouth: str, beyond: str) -> int | None:
    """None if no roll is needed: for Morgaine, or once the Ranger has made it a road."""
    if state.hero.kind is HeroKind.MORGAINE:
        return None
    return PASSAGE_TARGETS.get(land.ways(state)[mouth][beyond])


def _odds(target: int | None) -> Fraction | None:
    return odds_within(target, KEPT_DICE) if target else None


def _is_journeys_end(state: State, space: str) -> bool:
    """Something waits there, and the only way on is back."""
    return len(land.ways(state)[space]) == 1 and bool(movement.what_awaits(state, (space,)))


def offer(state: State, route: Route, by_steps: bool) -> Offer:
    target = _target(state, route[-2], route[-1])
    notes = [movement.what_awaits(state, route)]
    if target:
        notes.append(f"{trials.needs(target, KEPT_DICE)} Otherwise your turn ends in the passage.")
    if state.hero.has(Gear.CART):
        notes.append("The Cart stays behind.")
    return Offer(
        state.active,
        say("Take the passage to {space}", space=place(route[-1])),
        EnterPassage(route, stops=not by_steps and _is_journeys_end(state, route[-1])),
        target=movement.target_of(route),
        odds=_odds(target),
        about=" ".join(notes).strip(),
    )


def _finds_the_way(play: Play[State], beyond: str) -> bool:
    target = _target(play.state, play.state.hero.space, beyond)
    if target is None:
        return True
    return trials.roll(play, "Secret passage", [Part("Passage", target)], KEPT_DICE)


def _come_out(play: Play[State], beyond: str, wording: str) -> None:
    hero = play.state.hero
    travel = Travel(hero.piece, (hero.space, beyond))
    hero.passage_to = None
    movement.advance(play.state, beyond)
    play.tell(wording, travel, player=hero.player, space=place(beyond))


class EnterPassage(Step[State], frozen=True):
    route: Route
    """Its last step is the passage."""
    stops: bool = False
    """The move ends at the far end, even with steps to spare."""

    def run(self, play: Play[State]) -> None:
        hero, beyond = play.state.hero, self.route[-1]
        movement.walk(play, self.route[:-1])
        items.leave_cart(play)
        if _finds_the_way(play, beyond):
            _come_out(play, beyond, "{player} slips through the secret passage to {space}.")
            if self.stops:
                play.then(movement.Arrive())
            else:
                movement.go_on(play)
            return
        hero.passage_to = beyond
        wording = "{player} is stuck in the passage to {space} until the next turn."
        play.tell(wording, player=hero.player, space=place(beyond))
        common.teach(play, Lesson.PASSAGE)
        play.then(turn.EndTurn())


class InPassage(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        advice = "You come out at {space} whatever you roll. A low roll lets you walk on."
        if _target(state, state.hero.space, _far_end(state)) is None:
            advice = "The Ranger has cleared the way to {space}, so you need no roll."
        elif routes.stops_at(state, state.covered, _far_end(state)):
            advice = "You come out at {space} whatever you roll, and must stop there."
        return common.ask(
            state.hero,
            "In the passage, {player}",
            advice,
            "{player} is feeling the way through a secret passage.",
            space=place(_far_end(state)),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        target = _target(state, state.hero.space, _far_end(state))
        yield Offer(
            state.active,
            say("Roll for the passage" if target else "Follow the Ranger's road"),
            LeavePassage(),
            likeliest=True,
            odds=_odds(target),
            about=trials.needs(target, KEPT_DICE) if target else "",
        )
        yield from free.offers(state)


def _far_end(state: State) -> str:
    assert state.hero.passage_to
    return state.hero.passage_to


class LeavePassage(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        beyond = _far_end(play.state)
        if _finds_the_way(play, beyond):
            _come_out(play, beyond, "{player} comes out of the passage at {space}.")
            movement.go_on(play)
        else:
            _come_out(play, beyond, "{player} stumbles out at {space}, and can go no further.")
            play.then(movement.Arrive())
