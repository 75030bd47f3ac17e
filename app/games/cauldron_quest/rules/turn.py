"""CQ-7: roll both action dice, resolve the outcome, pass the turn."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum
from fractions import Fraction
from itertools import product

from app.engine.log import Tumble
from app.engine.offers import Offer, Prompt, Prospect
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.cauldron_quest.data.components import (
    ACTION_DIE,
    ACTOR_DIE,
    ACTOR_FACES,
    BLOCKER_ICON,
    MAGIC,
    MAGIC_FACE,
    Actor,
)
from app.games.cauldron_quest.rules import blockers, bottles, magic_dice, wizard
from app.games.cauldron_quest.state import ActionDice, State
from app.text.messages import Message, Term, say


class Outcome(Enum):
    MOVE = Term(say("move a bottle"), "round-potion")
    CHARM = Term(say("try a charm"), "sparkles")
    WIZARD = Term(say("Wizard walks"), "pointy-hat")
    BLOCK = Term(say("Wizard blocks"), BLOCKER_ICON)


def outcome_of(dice: ActionDice) -> Outcome:
    if dice.actor is Actor.BOTTLE:
        return Outcome.CHARM if dice.action == MAGIC else Outcome.MOVE
    return Outcome.BLOCK if dice.action == MAGIC else Outcome.WIZARD


def _prospects() -> tuple[Prospect, ...]:
    falls = Counter(outcome_of(ActionDice(*fall)) for fall in product(ACTOR_DIE, ACTION_DIE))
    return tuple(
        Prospect(outcome.value, Fraction(falls[outcome], falls.total())) for outcome in Outcome
    )


PROSPECTS = _prospects()


class ReadRecipe(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        first, second, third = (ingredient.term for ingredient in play.state.recipe)
        play.tell(
            "The potion needs {first}, {second} and {third}.",
            first=first,
            second=second,
            third=third,
        )
        play.then(BeginTurn())


class BeginTurn(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        if state.on_last_path:
            title = say("One path left! Roll, {player}", player=state.player)
        else:
            title = say("Your turn, {player}", player=state.player)
        return Prompt(
            title,
            say("Roll the dice to see what happens."),
            say("{player} is about to roll the dice.", player=state.player),
            prospects=PROSPECTS,
        )

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(state.active, say("Roll the dice"), RollActionDice(), likeliest=True, dice=2)


def counted_at(state: State, pending: Step[State]) -> Message:
    """`turns` counts the rolls, and a turn begins before its roll."""
    return say("Turn {number}", number=state.turns + isinstance(pending, BeginTurn))


class RollActionDice(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        dice = ActionDice(play.roll("actor die", ACTOR_DIE), play.roll("action die", ACTION_DIE))
        state.turns += 1
        state.action_dice = dice
        state.attempt = None
        tumble = Tumble(("actor-die", "action-die"))
        play.tell(
            "{player} rolls {actor} and {action}: {outcome}.",
            tumble,
            player=state.player,
            actor=ACTOR_FACES[dice.actor],
            action=MAGIC_FACE if dice.action == MAGIC else dice.action,
            outcome=outcome_of(dice).value.name,
        )
        play.then(_resolution(dice), PassTurn())


def _resolution(dice: ActionDice) -> Step[State]:
    match outcome_of(dice):
        case Outcome.MOVE:
            return bottles.ChooseMove(dice.action)
        case Outcome.CHARM:
            return magic_dice.DeclareCharm()
        case Outcome.WIZARD:
            return wizard.WizardWalks(dice.action)
        case Outcome.BLOCK:
            return blockers.LastChance()


class PassTurn(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        # The roll that fails a charm also ends the turn, so its dice must stay to be seen.
        if state.attempt and not state.attempt.has_fizzled:
            state.attempt = None
        state.active = (state.active + 1) % state.seats
        play.then(BeginTurn())
