"""CQ-24 to CQ-29: the Magic Dice and the three charms."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations

from app.engine.log import Showcase, Travel, Tumble
from app.engine.odds import D6, odds_keeping, ways_to_keep
from app.engine.offers import Barred, Offer, Prompt, Target
from app.engine.phrases import Phrase, say
from app.engine.play import Play
from app.engine.steps import Step
from app.games.cauldron_quest.data.components import (
    CHARM_ROLLS,
    CHARMS,
    MAGIC_DICE,
    SUPER_POWER_STEPS,
    Charm,
)
from app.games.cauldron_quest.rules import bottles
from app.games.cauldron_quest.rules.active import ActiveDecision
from app.games.cauldron_quest.state import Attempt, State


def charm_odds(charm: Charm, kept: tuple[int, ...] = (), rolls: int = CHARM_ROLLS) -> Fraction:
    return odds_keeping(CHARMS[charm].goal, kept, MAGIC_DICE, rolls)


def _listed(dice: tuple[int, ...]) -> str:
    return ", ".join(map(str, dice))


class DeclareCharm(ActiveDecision, frozen=True):
    """CQ-24."""

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("Choose a charm, {player}", player=state.player),
            say("You get three rolls of the Magic Dice to make it work."),
            say("{player} is choosing a charm.", player=state.player),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        found = [bottle for bottle in state.bottles if bottles.may_enter_cauldron(state, bottle)]
        for charm, card in CHARMS.items():
            if charm is not Charm.REVEAL or state.hidden:
                yield Offer(
                    state.active,
                    say("{charm}", charm=card.term),
                    RollMagicDice(charm, keeps=()),
                    likeliest=charm is Charm.REVEAL and len(found) < len(state.recipe),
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
        card = CHARMS[self.charm]
        if card.goal(dice):
            wording = "{player} rolls {dice}: {charm} works!"
            state.charms_cast += 1
            play.then(CASTING[self.charm])
        elif state.attempt.rolls == CHARM_ROLLS:
            wording = "{player} rolls {dice}: {charm} fizzles out."
        else:
            wording = "{player} rolls {dice} for {charm}."
            play.then(KeepDice())
        rolled = tuple(f"magic-die-{die}" for die in range(MAGIC_DICE) if die not in self.keeps)
        play.tell(wording, Tumble(rolled), player=state.player, dice=_listed(dice), charm=card.term)


class KeepDice(ActiveDecision, frozen=True):
    """CQ-25."""

    def prompt(self, state: State) -> Prompt:
        assert state.attempt
        card = CHARMS[state.attempt.charm]
        if state.attempt.rolls == CHARM_ROLLS - 1:
            advice = say("Last roll, {player}. Tap a die to keep or free it.", player=state.player)
        else:
            advice = say(
                "Two rolls left, {player}. Tap a die to keep or free it.", player=state.player
            )
        return Prompt(
            say("You need {needs}", needs=card.needs),
            advice,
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
        kept = {
            keeps: tuple(attempt.dice[die] for die in keeps) for keeps in ways_to_keep(MAGIC_DICE)
        }
        odds = {
            keeps: charm_odds(attempt.charm, dice, CHARM_ROLLS - attempt.rolls)
            for keeps, dice in kept.items()
        }
        best = max(odds, key=odds.__getitem__)
        for keeps, dice in kept.items():
            yield Offer(
                state.active,
                _reroll_label(dice),
                RollMagicDice(attempt.charm, keeps),
                likeliest=keeps == best,
                keeps=keeps,
                odds=odds[keeps],
            )
        yield Offer(state.active, say("Give up the charm"), GiveUpCharm(), menu="More")


def _reroll_label(kept: tuple[int, ...]) -> Phrase:
    return say("Keep {kept} and roll", kept=_listed(kept)) if kept else say("Roll all three")


class GiveUpCharm(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.tell("{player} lets the charm go.", player=play.state.player)


class ChooseReveal(ActiveDecision, frozen=True):
    """CQ-27."""

    def foregone(self, state: State) -> Step[State] | None:
        return RevealBottle(state.hidden[0].number) if len(state.hidden) == 1 else None

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("Reveal works!"),
            say("{player}, tap a hidden bottle to see what is inside.", player=state.player),
            say("{player} is choosing a bottle to reveal.", player=state.player),
            barred=(Barred("", "", "Only a hidden bottle can be revealed."),),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        for bottle in state.hidden:
            label = say("Reveal {bottle}", bottle=bottle.term)
            yield Offer(
                state.active, label, RevealBottle(bottle.number), target=Target(bottle.spot)
            )


class RevealBottle(Step[State], frozen=True):
    number: int

    def run(self, play: Play[State]) -> None:
        bottle = play.state.bottle(self.number)
        bottle.revealed = True
        play.reveal()
        if bottle.ingredient in play.state.recipe:
            wording, caption = "Bottle {number} holds {it}. The potion needs it!", "In the recipe!"
        else:
            wording, caption = "Bottle {number} holds {it}, a decoy.", "Only a decoy"
        showcase = Showcase(bottle.ingredient.term, caption)
        play.tell(wording, showcase, number=self.number, it=bottle.term)


class ChooseSwap(ActiveDecision, frozen=True):
    """CQ-28."""

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("Swap works!"),
            say("{player}, tap two bottles to make them trade places.", player=state.player),
            say("{player} is choosing two bottles to swap.", player=state.player),
            barred=(Barred("", "", "A swap takes two bottles that are still on the board."),),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        for one, other in combinations(state.in_play, 2):
            yield Offer(
                state.active,
                say("Swap {one} and {other}", one=one.term, other=other.term),
                SwapBottles(one.number, other.number),
                target=Target(other.spot, one.spot, (one.spot, other.spot), either_way=True),
            )


class SwapBottles(Step[State], frozen=True):
    one: int
    other: int

    def run(self, play: Play[State]) -> None:
        one, other = play.state.bottle(self.one), play.state.bottle(self.other)
        play.tell(
            "{player} swaps {one} and {other}.",
            Travel(one.spot, (one.space, other.space)),
            Travel(other.spot, (other.space, one.space)),
            player=play.state.player,
            one=one.term,
            other=other.term,
        )
        one.space, other.space = other.space, one.space


class ChooseFlight(ActiveDecision, frozen=True):
    """CQ-29."""

    def prompt(self, state: State) -> Prompt:
        too_far = (
            f"A bottle flies {SUPER_POWER_STEPS} spaces at most, "
            "and cannot land on the Wizard or a blocker."
        )
        return Prompt(
            say("Super Power works!"),
            say(
                "{player}, fly any bottle up to 6 spaces, even over a blocker.", player=state.player
            ),
            say("{player} is flying a bottle with Super Power.", player=state.player),
            barred=(*bottles.barred_from_cauldron(state), Barred("", "", too_far)),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        for bottle in bottles.most_wanted_first(state):
            for route in bottles.flights(state, bottle):
                yield bottles.move_offer(state, bottle, route)
        yield Offer(state.active, say("Move nothing"), GiveUpCharm(), menu="More")


CASTING: dict[Charm, Step[State]] = {
    Charm.REVEAL: ChooseReveal(),
    Charm.SWAP: ChooseSwap(),
    Charm.SUPER_POWER: ChooseFlight(),
}
