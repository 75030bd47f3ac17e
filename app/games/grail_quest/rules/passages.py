"""GQ-17, GQ-30, GQ-56: secret passages."""

from collections.abc import Iterator

from app.engine.graph import Route
from app.engine.log import Travel
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.grail_quest.data.board import place
from app.games.grail_quest.data.labels import Label
from app.games.grail_quest.data.lessons import Lesson
from app.games.grail_quest.data.terms import KEPT_DICE
from app.games.grail_quest.data.types import Gear
from app.games.grail_quest.data.wording import roll_text
from app.games.grail_quest.queries import routes
from app.games.grail_quest.queries.arrival import CART_STAYS, what_awaits
from app.games.grail_quest.queries.passages import (
    far_end,
    is_dead_end_worth_a_stop,
    passage_odds,
    passage_target,
)
from app.games.grail_quest.rules import free, items, lessons, movement, trials, turn
from app.games.grail_quest.state import Part, State
from app.text.messages import Text, say, sentences

_MAY_GET_STUCK = say("Otherwise your turn ends in the passage.")


def offer(state: State, route: Route, by_steps: bool) -> Offer:
    target = passage_target(state, route[-2], route[-1])
    notes = [what_awaits(state, route)]
    if target:
        notes += (roll_text(target, KEPT_DICE), _MAY_GET_STUCK)
    if state.hero.has(Gear.CART):
        notes.append(CART_STAYS)
    return Offer(
        state.active,
        say("Take the passage to {space}", space=place(route[-1])),
        EnterPassage(route, stops=not by_steps and is_dead_end_worth_a_stop(state, route[-1])),
        target=movement.target_of(route),
        odds=passage_odds(target),
        about=sentences(*notes) if any(notes) else None,
    )


def _finds_the_way(play: Play[State], beyond: str) -> bool:
    target = passage_target(play.state, play.state.hero.space, beyond)
    if target is None:
        return True
    return trials.roll(play, Label.SECRET_PASSAGE, [Part(Label.PASSAGE, target)], KEPT_DICE)


def _come_out(play: Play[State], beyond: str, line: Text) -> None:
    hero = play.state.hero
    travel = Travel(hero.piece, (hero.space, beyond))
    hero.passage_to = None
    movement.advance(play.state, beyond)
    play.report(line, travel)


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
            line = say(
                "{player} slips through the secret passage to {space}.",
                player=hero.player,
                space=place(beyond),
            )
            _come_out(play, beyond, line)
            if self.stops:
                play.then(movement.Arrive())
            else:
                movement.go_on(play)
            return
        hero.passage_to = beyond
        play.tell(
            "{player} is stuck in the passage to {space} until the next turn.",
            player=hero.player,
            space=place(beyond),
        )
        lessons.teach(play, Lesson.PASSAGE)
        play.then(turn.EndTurn())


class InPassage(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        player, beyond = state.hero.player, far_end(state)
        space = place(beyond)
        if passage_target(state, state.hero.space, beyond) is None:
            advice = say(
                "The Ranger has cleared the way to {space}, so you need no roll.", space=space
            )
        elif routes.stops_at(state, state.covered, beyond):
            advice = say(
                "You come out at {space} whatever you roll, and must stop there.", space=space
            )
        else:
            advice = say(
                "You come out at {space} whatever you roll. A low roll lets you walk on.",
                space=space,
            )
        return Prompt(
            say("In the passage, {player}", player=player),
            advice,
            say("{player} is feeling the way through a secret passage.", player=player),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        target = passage_target(state, state.hero.space, far_end(state))
        yield Offer(
            state.active,
            say("Roll for the passage") if target else say("Follow the Ranger's road"),
            LeavePassage(),
            likeliest=True,
            dice=KEPT_DICE if target else 0,
            odds=passage_odds(target),
            about=roll_text(target, KEPT_DICE) if target else None,
        )
        yield from free.offers(state)


class LeavePassage(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        hero, beyond = play.state.hero, far_end(play.state)
        if _finds_the_way(play, beyond):
            line = say(
                "{player} comes out of the passage at {space}.",
                player=hero.player,
                space=place(beyond),
            )
            _come_out(play, beyond, line)
            movement.go_on(play)
        else:
            line = say(
                "{player} stumbles out at {space}, and can go no further.",
                player=hero.player,
                space=place(beyond),
            )
            _come_out(play, beyond, line)
            play.then(movement.Arrive())
