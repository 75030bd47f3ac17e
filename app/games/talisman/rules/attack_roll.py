"""TA-35 steps 3 and 4: the dice of a fight, and fate."""

from collections.abc import Callable, Iterator

from app.engine.odds import D6
from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.steps import Step
from app.games.talisman.queries import fights, rolls, totals
from app.games.talisman.rules import common, rolling
from app.games.talisman.state import Dice, Fight, Outcome, State
from app.games.talisman.state.pieces import Character
from app.text.messages import Message, say

Forecast = Callable[[list[int]], int]
"""The lead that a fighter would have with other dice."""


_IF_KEPT = {
    Outcome.WON: say("You are ahead"),
    Outcome.LOST: say("You lose the fight"),
    Outcome.STAND_OFF: say("A stand-off"),
}


def _throw_for_both(play: Play[State], battle: Fight) -> tuple[list[int], list[int]]:
    """As one throw, of which only the outcome matters to the stakes."""
    state = play.state
    own, other = totals.roller(state, battle, battle.attacker), totals.foe_roller(state, battle)
    lead = totals.report(state, battle).lead

    def outcome(dice: list[int]) -> Outcome:
        return Outcome.of(lead + own.score(dice[: own.dice]) - other.score(dice[own.dice :]))

    dice = play.throw("die", D6, own.dice + other.dice, outcome, ordered=True)
    return dice[: own.dice], dice[own.dice :]


class RollAttacks(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, battle = play.state, fights.current(play.state)
        state.tray, battle.rolled = [], True
        own, theirs = _throw_for_both(play, battle)
        for fighter, values in zip(battle.fighters, (own, theirs), strict=False):
            fighter.dice = Dice(values, rerolled=fighter.stand_in is not None)
        if not battle.defender:
            battle.foe_dice = theirs
        tumbles = (
            rolling.lay_out(state, battle.attacker.seat, own),
            rolling.lay_out(state, battle.defender.seat if battle.defender else None, theirs),
        )
        sides = totals.report(state, battle)
        play.tell(
            "The {one} attacks with {own}, the {other} with {theirs}.",
            *tumbles,
            one=sides.attacker.who,
            own=sides.attacker.total,
            other=sides.defender.who,
            theirs=sides.defender.total,
        )


class AttackFate(common.Ask, frozen=True):
    def _lead(self, state: State) -> int:
        lead = totals.report(state, fights.current(state)).lead
        return lead if self.seat == fights.current(state).attacker.seat else -lead

    def title(self, state: State) -> Message:
        lead, player = self._lead(state), self.who(state).player
        if lead > 0:
            return say("{player} is ahead by {gap}", player=player, gap=lead)
        if lead < 0:
            return say("{player} is behind by {gap}", player=player, gap=-lead)
        return say("It is level, {player}", player=player)

    def advice(self, state: State) -> Message:
        return say("Fate lets you reroll one of your dice. The new roll stands.")

    def foregone(self, state: State) -> Step[State] | None:
        if rolling.may_reroll(state, self.seat, rolls.Which.ATTACK):
            lead = self._lead(state)
            if self._fate_could_matter(state, lead, self._forecast(state, lead)):
                return None
        return KeepAttack(self.seat)

    def presumed(self, state: State) -> Step[State]:
        return KeepAttack(self.seat)

    def choices(self, state: State) -> Iterator[Offer]:
        lead = self._lead(state)
        about = _IF_KEPT[Outcome.of(lead)]
        yield Offer(self.seat, say("Keep it"), KeepAttack(self.seat), likeliest=True, about=about)
        lead_with = self._forecast(state, lead)
        if self._fate_could_matter(state, lead, lead_with):
            stays_dead = totals.chance_to_stay_dead(fights.current(state))
            wins = None if lead > 0 else lambda values: (lead_with(values) > 0) * stays_dead
            yield from rolling.fate_offers(state, self.seat, rolls.Which.ATTACK, wins)

    def _values(self, state: State) -> list[int]:
        return rolls.Which.ATTACK.dice(state, self.seat).values

    def _forecast(self, state: State, lead: int) -> Forecast:
        roller = totals.roller(state, fights.current(state), fights.side(state, self.seat))
        without_dice = lead - roller.score(self._values(state))
        return lambda values: without_dice + roller.score(values)

    def _fate_could_matter(self, state: State, lead: int, lead_with: Forecast) -> bool:
        """TA-78."""
        battle, values = fights.current(state), self._values(state)
        falls = (fall for index in range(len(values)) for fall in rolls.rerolls(values, index))
        best = max(map(lead_with, falls), default=lead)
        defender = battle.defender if self.seat == battle.attacker.seat else None
        answerable = defender is not None and state.characters[defender.seat].fate > 0
        return best > lead and best >= 0 and (lead <= 0 or answerable)


class KeepAttack(common.SeatStep, frozen=True):
    def apply(self, play: Play[State], character: Character) -> None:
        fights.side(play.state, self.seat).settled = True
