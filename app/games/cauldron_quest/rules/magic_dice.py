"""CQ-24 to CQ-26: naming a charm, and rolling the Magic Dice for it."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, partial

from app.engine.log import Tumble
from app.engine.odds import D6, odds_keeping, ways_to_keep
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.cauldron_quest.data.board import steps_to_cauldron
from app.games.cauldron_quest.data.components import (
    CHARM_ROLLS,
    CHARMS,
    MAGIC_DICE,
    Charm,
)
from app.games.cauldron_quest.rules import bottles, charms
from app.games.cauldron_quest.state import Attempt, State
from app.text.messages import Message, say

WORTH_A_SWAP = 4
"""Steps gained."""


def charm_odds(charm: Charm, kept: tuple[int, ...] = (), rolls: int = CHARM_ROLLS) -> Fraction:
    return odds_keeping(CHARMS[charm].goal, kept, MAGIC_DICE, rolls)


def _listed(dice: tuple[int, ...]) -> str:
    return ", ".join(map(str, dice))


class DeclareCharm(ActiveDecision[State], frozen=True):
    """CQ-24."""

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("Choose a charm, {player}", player=state.player),
            say("Each shows its chance of working in three rolls."),
            say("{player} is choosing a charm.", player=state.player),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        likeliest = _likeliest_charm(state)
        for charm, card in CHARMS.items():
            if charm is not Charm.REVEAL or state.hidden:
                yield Offer(
                    state.active,
                    say("{charm}", charm=card.term),
                    RollMagicDice(charm, keeps=()),
                    likeliest=charm is likeliest,
                    odds=charm_odds(charm),
                    about=card.effect,
                )


def _likeliest_charm(state: State) -> Charm:
    """Find the recipe first. Then swap, if that gains nearly as much as the rarer flight."""
    found = [bottle for bottle in state.bottles if bottles.may_enter_cauldron(state, bottle)]
    if len(found) < len(state.recipe):
        return Charm.REVEAL
    furthest = max(steps_to_cauldron(bottle.space) for bottle in found)
    nearest_decoy = min(
        steps_to_cauldron(bottle.space) for bottle in state.bottles if bottle not in found
    )
    return Charm.SWAP if furthest - nearest_decoy >= WORTH_A_SWAP else Charm.SUPER_POWER


class RollMagicDice(Step[State], frozen=True):
    """CQ-25, CQ-26."""

    charm: Charm
    keeps: tuple[int, ...]

    def run(self, play: Play[State]) -> None:
        state = play.state
        before = state.attempt or Attempt(self.charm, (), rolls=0)
        dice = tuple(
            before.dice[die] if die in self.keeps else play.roll("magic die", D6)
            for die in range(MAGIC_DICE)
        )
        state.attempt = Attempt(self.charm, dice, before.rolls + 1)
        card = CHARMS[self.charm]
        if card.goal(dice):
            outcome = ": {charm} works!"
            state.charms_cast += 1
            play.then(charms.CASTING[self.charm])
        elif state.attempt.rolls == CHARM_ROLLS:
            outcome = ": {charm} fizzles out."
        else:
            outcome = " for {charm}."
            play.then(KeepDice())
        self._tell(play, dice, outcome)

    def _tell(self, play: Play[State], dice: tuple[int, ...], outcome: str) -> None:
        rolled = [die for die in range(MAGIC_DICE) if die not in self.keeps]
        wording = "{player} rolls {dice}"
        if self.keeps:
            wording = "{player} keeps {kept} and rolls {dice}"
        if self.charm is Charm.SUPER_POWER:
            wording += " (total {total})"
        play.tell(
            wording + outcome,
            Tumble(tuple(f"magic-die-{die}" for die in rolled)),
            player=play.state.player,
            kept=_listed(tuple(dice[die] for die in self.keeps)),
            dice=_listed(tuple(dice[die] for die in rolled)),
            total=sum(dice),
            charm=CHARMS[self.charm].term,
        )


class KeepDice(ActiveDecision[State], frozen=True):
    """CQ-25."""

    def prompt(self, state: State) -> Prompt:
        assert state.attempt
        card = CHARMS[state.attempt.charm]
        left = "Last roll" if state.attempt.rolls == CHARM_ROLLS - 1 else "Two rolls left"
        if _best_keep(state.attempt):
            wording = (
                "{left}, {player}. The best dice are already kept. Tap one only to change that."
            )
        else:
            wording = "{left}, {player}. No die is worth keeping, but you may tap one to keep it."
        return Prompt(
            say("You need {needs}", needs=card.needs),
            say(wording, left=left, player=state.player),
            say(
                "{player} needs {needs} for {charm}.",
                player=state.player,
                needs=card.needs,
                charm=card.term,
            ),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        attempt = state.attempt
        assert attempt
        best = _best_keep(attempt)
        for keeps in ways_to_keep(MAGIC_DICE):
            yield Offer(
                state.active,
                _reroll_label(_faces(attempt, keeps)),
                RollMagicDice(attempt.charm, keeps),
                likeliest=keeps == best,
                keeps=keeps,
                odds=_odds_with(attempt, keeps),
            )
        yield Offer(state.active, say("Give up the charm"), charms.GiveUpCharm(), menu="More")


def _faces(attempt: Attempt, keeps: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(attempt.dice[die] for die in keeps)


def _odds_with(attempt: Attempt, keeps: tuple[int, ...]) -> Fraction:
    return charm_odds(attempt.charm, _faces(attempt, keeps), CHARM_ROLLS - attempt.rolls)


@cache
def _best_keep(attempt: Attempt) -> tuple[int, ...]:
    return max(ways_to_keep(MAGIC_DICE), key=partial(_odds_with, attempt))


def _reroll_label(kept: tuple[int, ...]) -> Message:
    return say("Keep {kept} and roll", kept=_listed(kept)) if kept else say("Roll all three")
