"""TA-30, TA-78: dice, and changing them with fate."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import product
from typing import Any

from app.engine.chance import Matters, all_of_it
from app.engine.log import Tumble, into_tray
from app.engine.odds import D6
from app.engine.offers import Offer, Prospect
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Continuation, Step
from app.games.talisman.data.effects import TOAD
from app.games.talisman.data.reaper import is_chart
from app.games.talisman.data.terms import Asset, Power
from app.games.talisman.queries import dangers, powers, rolls
from app.games.talisman.rules import common, possessions
from app.games.talisman.state import Dice, State, TrayDie
from app.text.messages import Message, Player, all_of, say

MOST_DICE_IN_TRAY = 6


def throw(
    play: Play[State], seat: Seat | None, count: int = 1, matters: Matters[list[int]] = all_of_it
) -> tuple[list[int], Tumble]:
    values = play.throw("die", D6, count, matters)
    return values, lay_out(play.state, seat, values)


def lay_out(state: State, seat: Seat | None, values: list[int]) -> Tumble:
    """With no seat, the dice are a creature's or a card's."""
    if len(state.tray) + len(values) > MOST_DICE_IN_TRAY:
        state.tray.clear()
    return into_tray(state.tray, [TrayDie(seat, value) for value in values])


def may_reroll(state: State, seat: Seat, which: rolls.Which) -> bool:
    return bool(state.characters[seat].fate) and not which.dice(state, seat).rerolled


def fate_offers(
    state: State,
    seat: Seat,
    which: rolls.Which,
    succeeds: Callable[[list[int]], Fraction | bool] | None = None,
) -> Iterator[Offer]:
    """`succeeds` gives the chance that all goes well with other dice."""
    if not may_reroll(state, seat, which):
        return
    character, dice = state.characters[seat], which.dice(state, seat)
    fate, about = Asset.FATE.term(), say("You have {count}", count=character.fate)
    for value in sorted(set(dice.values)):
        index = dice.values.index(value)
        label = say("Reroll the {value} with {fate}", value=value, fate=fate)
        falls = rolls.rerolls(dice.values, index)
        ways = sum(map(succeeds, falls)) if succeeds else 0
        # With no way to succeed, it is offered for a milder failure.
        odds = Fraction(ways, len(falls)) if ways else None
        yield Offer(
            seat, label, Reroll(seat, which, index), ask_again=True, dice=1, odds=odds, about=about
        )
        if powers.has(state, character, Power.LOADED_FATE):
            label = say("Reroll the {value} with the Orb of Destiny", value=value)
            step = Reroll(seat, which, index, with_orb=True)
            yield Offer(seat, label, step, ask_again=True, menu=common.CARDS_MENU)


class Reroll(Step[State], frozen=True):
    seat: Seat
    which: rolls.Which
    index: int
    with_orb: bool = False

    def run(self, play: Play[State]) -> None:
        state, character = play.state, play.state.characters[self.seat]
        character.fate -= 1
        dice = self.which.dice(state, self.seat)
        dice.rerolled = True
        if (old := TrayDie(self.seat, dice.values[self.index])) in state.tray:
            state.tray.remove(old)
        values, tumble = throw(play, self.seat, 2 if self.with_orb else 1)
        play.tell(
            "{player} pays 1 {fate} and rerolls: {dice}.",
            tumble,
            player=character.player,
            fate=Asset.FATE.term(),
            dice=all_of(values),
        )
        if self.with_orb and values[0] == values[1]:
            character.fate = 0
            possessions.discard(state, powers.cards_with(state, character, Power.LOADED_FATE)[0])
            play.tell("A double! The Orb of Destiny cracks, and all that fate is gone.")
        play.then(PickDie(self.seat, self.which, self.index, tuple(sorted(set(values)))))


class PickDie(common.Ask, frozen=True):
    which: rolls.Which
    index: int
    values: tuple[int, ...]

    def title(self, state: State) -> Message:
        return say("The Orb shows two futures")

    def choices(self, state: State) -> Iterator[Offer]:
        for value in self.values:
            yield self.offer(
                say("Use the {value}", value=value),
                SetDie(self.seat, self.which, self.index, value),
            )


class SetDie(Step[State], frozen=True):
    seat: Seat
    which: rolls.Which
    index: int
    value: int

    def run(self, play: Play[State]) -> None:
        self.which.dice(play.state, self.seat).values[self.index] = self.value


def roll(
    play: Play[State],
    seat: Seat,
    stakes: rolls.Stakes,
    then: Continuation[State, Any],
    ask: bool = True,
) -> None:
    """`then` resumes with the total. One of many rolls in a row needs no click."""
    play.call(AskToRoll(seat, stakes) if ask else Roll(seat, stakes), then)


class AskToRoll(common.AlwaysAsk, frozen=True):
    stakes: rolls.Stakes

    def title(self, state: State) -> Message:
        return self.stakes.title

    def presumed(self, state: State) -> Step[State] | None:
        # The Reaper can be passed to and fro for ever, so a rival's roll for him is a fresh start.
        table = self.stakes.table
        passed_on = table is not None and is_chart(table) and self.seat != state.active
        if passed_on or dangers.may_look_again(state):
            return None
        return Roll(self.seat, self.stakes)

    def prospects(self, state: State) -> Iterator[Prospect]:
        stakes = self.stakes
        falls = product(D6, repeat=stakes.dice)
        texts = Counter(stakes.band(sum(fall) + stakes.bonus).text for fall in falls)
        for text, ways in texts.items():
            yield Prospect(text, Fraction(ways, texts.total()))

    def choices(self, state: State) -> Iterator[Offer]:
        label = say("Roll the die") if self.stakes.dice == 1 else say("Roll the dice")
        yield Offer(
            self.seat, label, Roll(self.seat, self.stakes), likeliest=True, dice=self.stakes.dice
        )


def _sweep_own_dice(play: Play[State], seat: Seat) -> None:
    """Dice that fell earlier in this move stay, since nobody has seen them yet."""
    unseen = any(isinstance(cue, Tumble) for entry in play.log for cue in entry.cues)
    if not unseen and any(die.seat == seat for die in play.state.tray):
        play.state.tray.clear()


class Roll(Step[State], frozen=True):
    seat: Seat
    stakes: rolls.Stakes

    def run(self, play: Play[State]) -> None:
        _sweep_own_dice(play, self.seat)
        values, tumble = throw(play, self.seat, self.stakes.dice, self.stakes.band_of)
        play.state.roll = Dice(values, table=self.stakes.table, wanted=self.stakes.good_sums())
        play.tell(
            "{title}: {player} rolls {dice}.",
            tumble,
            title=self.stakes.title,
            player=Player(self.seat),
            dice=all_of(values),
        )
        play.then(SettleRoll(self.seat, self.stakes))


class SettleRoll(common.Ask, frozen=True):
    stakes: rolls.Stakes

    def _total(self, state: State) -> int:
        return sum(rolls.Which.OTHER.dice(state, self.seat).values) + self.stakes.bonus

    def title(self, state: State) -> Message:
        pips = self._total(state) - self.stakes.bonus
        return say("{title}: a roll of {pips}", title=self.stakes.title, pips=pips)

    def advice(self, state: State) -> Message:
        return say("As it stands: {result}.", result=self.stakes.band(self._total(state)).text)

    def presumed(self, state: State) -> Step[State]:
        return KeepRoll(self._total(state))

    def choices(self, state: State) -> Iterator[Offer]:
        stakes, total = self.stakes, self._total(state)
        band = stakes.band(total)
        # Nobody should become a Toad by pressing the big button out of habit.
        toads = stakes.table is not None and stakes.table.effect_of(total) == TOAD
        yield Offer(self.seat, say("Keep it"), KeepRoll(total), likeliest=not toads)
        for extra in stakes.adjusts:
            if (other := stakes.band(total + extra)) != band:
                yield Offer(
                    self.seat,
                    say("Add {extra}", extra=extra),
                    KeepRoll(total + extra, extra),
                    about=other.text,
                )
        values = rolls.Which.OTHER.dice(state, self.seat).values
        within_reach = (stakes.band(total - value + face) for value in values for face in D6)
        if not band.good and any(other != band for other in within_reach):
            yield from fate_offers(state, self.seat, rolls.Which.OTHER, stakes.is_good)


class Resume(Step[State], frozen=True):
    """Back to a roll that a Spell broke into, perhaps with a roll of its own."""

    dice: Dice

    def run(self, play: Play[State]) -> None:
        play.state.roll = self.dice


class KeepRoll(Step[State], frozen=True):
    total: int
    added: int = 0

    def run(self, play: Play[State]) -> None:
        if self.added:
            play.tell("Adding {added} makes it {total}.", added=self.added, total=self.total)
        play.state.roll = None
        play.finish(self.total)
