"""CQ-24 to CQ-26: naming a charm, and rolling the Magic Dice for it."""

from collections.abc import Iterator

from app.engine.log import Tumble
from app.engine.odds import D6, ways_to_keep
from app.engine.offers import MORE, Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.cauldron_quest.data.components import (
    CHARM_ROLLS,
    CHARMS,
    MAGIC_DICE,
    Charm,
)
from app.games.cauldron_quest.queries.odds import (
    best_keep,
    charm_odds,
    kept_faces,
    likeliest_charm,
    odds_with,
)
from app.games.cauldron_quest.rules import charms
from app.games.cauldron_quest.state import Attempt, State
from app.text.messages import Message, Player, Text, commas, say, sentences


class DeclareCharm(ActiveDecision[State], frozen=True):
    """CQ-24."""

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("Choose a charm, {player}", player=state.player),
            say("Each shows its chance of working in three rolls."),
            say("{player} is choosing a charm.", player=state.player),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        likeliest = likeliest_charm(state)
        for charm, card in CHARMS.items():
            if charm is not Charm.REVEAL or state.hidden:
                yield Offer(
                    state.active,
                    card.term,
                    RollMagicDice(charm, keeps=()),
                    likeliest=charm is likeliest,
                    dice=MAGIC_DICE,
                    odds=charm_odds(charm),
                    about=card.effect,
                )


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
        rolled = [die for die in range(MAGIC_DICE) if die not in self.keeps]
        tumble = Tumble(tuple(f"magic-die-{die}" for die in rolled))
        if CHARMS[self.charm].goal(dice):
            state.charms_cast += 1
            play.then(charms.CASTING[self.charm])
            verdict = say("{charm} works!", charm=CHARMS[self.charm].term)
        elif state.attempt.has_fizzled:
            verdict = say("{charm} fizzles out.", charm=CHARMS[self.charm].term)
        else:
            play.then(KeepDice())
            verdict = None
        play.report(self._line(state.player, dice, verdict), tumble)

    def _line(self, player: Player, dice: tuple[int, ...], verdict: Text | None) -> Message:
        kept = commas(dice[die] for die in self.keeps)
        fall: Text = commas(face for die, face in enumerate(dice) if die not in self.keeps)
        if self.charm is Charm.SUPER_POWER:
            fall = say("{dice} (total {total})", dice=fall, total=sum(dice))
        if verdict and self.keeps:
            return say(
                "{player} keeps {kept} and rolls {dice}: {verdict}",
                player=player,
                kept=kept,
                dice=fall,
                verdict=verdict,
            )
        if verdict:
            return say(
                "{player} rolls {dice}: {verdict}", player=player, dice=fall, verdict=verdict
            )
        charm = CHARMS[self.charm].term
        if self.keeps:
            return say(
                "{player} keeps {kept} and rolls {dice} for {charm}.",
                player=player,
                kept=kept,
                dice=fall,
                charm=charm,
            )
        return say("{player} rolls {dice} for {charm}.", player=player, dice=fall, charm=charm)


class KeepDice(ActiveDecision[State], frozen=True):
    """CQ-25."""

    def prompt(self, state: State) -> Prompt:
        assert state.attempt
        card = CHARMS[state.attempt.charm]
        if state.attempt.rolls == CHARM_ROLLS - 1:
            rolls_left = say("Last roll, {player}.", player=state.player)
        else:
            rolls_left = say("Two rolls left, {player}.", player=state.player)
        if best_keep(state.attempt):
            keeping = say("The best dice are already kept. Tap one only to change that.")
        else:
            keeping = say("No die is worth keeping, but you may tap one to keep it.")
        return Prompt(
            say("You need {needs}", needs=card.needs),
            sentences(rolls_left, keeping),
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
        best = best_keep(attempt)
        for keeps in ways_to_keep(MAGIC_DICE):
            yield Offer(
                state.active,
                _reroll_label(kept_faces(attempt, keeps)),
                RollMagicDice(attempt.charm, keeps),
                likeliest=keeps == best,
                keeps=keeps,
                dice=MAGIC_DICE - len(keeps),
                odds=odds_with(attempt, keeps),
            )
        yield Offer(state.active, say("Give up the charm"), charms.GiveUpCharm(), menu=MORE)


def _reroll_label(kept: tuple[int, ...]) -> Message:
    return say("Keep {kept} and roll", kept=commas(kept)) if kept else say("Roll all three")
