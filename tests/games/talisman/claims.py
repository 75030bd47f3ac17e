"""Every percentage on a Talisman table. All of them assume that nobody spends fate or steps in."""

import re
from fractions import Fraction
from functools import partial

from app.games.talisman import GAME
from app.games.talisman.data.board import PLAIN_OF_PERIL
from app.games.talisman.queries import rolls
from app.games.talisman.rules import (
    fight,
    inner_region,
    movement,
    possessions,
    rivals,
    rolling,
    turn,
)
from app.games.talisman.state import Approach, Outcome
from tests.games.odds import MOST_ANSWERS, Claim
from tests.support.text import english

ROUNDING = 0.005


def claims(match, seats):
    for action in match.actions_of(seats):
        if action.offer.odds is not None:
            kind, happens = _test_of(action.offer.step)
            yield Claim(kind, action.offer.odds, partial(happens, action.offer))
    if match.prompt:
        for prospect in match.prompt.prospects:
            yield Claim("prospect", prospect.odds, partial(roll_gives, prospect.label))
        if figure := re.search(r"(\d+)%", english(match.prompt.advice)):
            odds = Fraction(int(figure[1]), 100)
            yield Claim("test beyond the Portal", odds, passes_a_later_test, ROUNDING)
    yield from _panel_claims(match, seats)


def _test_of(step):
    match step:
        case movement.FaceSentinel():
            return "Sentinel", crosses_the_bridge
        case movement.TryPortal():
            return "Portal", passes_the_portal
        case inner_region.Advance():
            return "Mines or Crypt", clears_the_trial
        case rivals.Confront(approach=Approach.BEGUILE):
            return "beguiling", beguiles
        case rivals.Confront() | fight.Assassinate() | rolling.Reroll(which=rolls.Which.ATTACK):
            return f"fight after {type(step).__name__}", wins_the_fight
        case rolling.Reroll():
            return "reroll", reroll_is_good
    raise AssertionError(f"No claim knows {step!r}")


def _panel_claims(match, seats):
    regions = GAME.display.regions(match.view(seats))
    shown = next(region.shows for region in regions if region.name == "fight")
    if shown and shown.odds:
        report = shown.report
        defends = report.defender.seat in seats and report.attacker.seat not in seats
        outcomes = [Outcome.WON, Outcome.STAND_OFF, Outcome.LOST][:: -1 if defends else 1]
        for odds, outcome in zip(shown.odds, outcomes, strict=True):
            kind = "defender's panel" if defends else "panel"
            yield Claim(kind, odds, partial(fight_ends, outcome))


def until(trial, done):
    for _ in range(MOST_ANSWERS):
        if done() or trial.decision is None:
            return
        trial.go_on()
    raise AssertionError("It never ends")


def result_of(trial, kind, offer=None):
    """What the next fight or roll hands to the rule that began it."""
    results, finish = [], trial.play.finish

    def note(result):
        if isinstance(result, kind):
            results.append(result)
        finish(result)

    trial.play.finish = note
    if offer:
        trial.take(offer)
    until(trial, lambda: results)
    return results[0]


def wins_the_fight(offer, trial):
    attacks = offer.seat == trial.state.active
    return result_of(trial, Outcome, offer) is (Outcome.WON if attacks else Outcome.LOST)


def fight_ends(outcome, trial):
    # The panel shows the sides as they stand, without a Spell that is still in the air.
    trial.state.castings, trial.state.roll = [], None
    trial.play.unwind_to(fight.Continue)
    stack, attacker = trial.position.stack, trial.state.active
    trial.state.fight.committed = True
    for fighter in trial.state.fight.fighters:
        fighter.ready = False
    trial.play.run(stack.pop())
    result = result_of(trial, Outcome)
    return (Outcome.LOST if attacker in trial.play.dead else result) is outcome


def crosses_the_bridge(offer, trial):
    if trial.state.turn.sentinel_frozen:
        trial.take(offer)
        return any(english(entry.message).endswith("pass.") for entry in trial.play.log)
    return result_of(trial, Outcome, offer) is Outcome.WON


def passes_the_portal(offer, trial):
    trial.take(offer)
    trial.go_on_while(rolling.SettleRoll)
    return trial.state.characters[offer.seat].space == PLAIN_OF_PERIL


def clears_the_trial(offer, trial):
    # The figure is for the character as they set out, before whatever lies there is met.
    trial.state.lying.pop(offer.step.space, None)
    result_of(trial, int, offer)
    trial_there = trial.state.characters[offer.seat].trial
    return trial_there is not None and trial_there.cleared


def passes_a_later_test(trial):
    """The character is put beyond the Portal, and takes the better way on their next turn."""
    state = trial.state
    seat = state.active
    state.character.space, state.extra_turns = PLAIN_OF_PERIL, 0
    # What lasts a round has worn off by then.
    state.lasting.clear()
    state.hands = [[] for _ in state.hands]
    state.character.potion = 0
    trial.position.stack.clear()
    trial.play.run(turn.BeginTurn(extra=True))
    until(trial, lambda: any(offer.odds is not None for offer in trial.offers()))
    ways = [offer for offer in trial.offers() if offer.seat == seat and offer.odds is not None]
    return clears_the_trial(max(ways, key=lambda offer: offer.odds), trial)


def beguiles(offer, trial):
    result_of(trial, int, offer)
    took = any(" takes from " in english(entry.message) for entry in trial.play.log)
    return took or isinstance(trial.decision, possessions.ChooseLoot)


def reroll_is_good(offer, trial):
    stakes = trial.decision.stakes
    return stakes.band(result_of(trial, int, offer)).good


def roll_gives(text, trial):
    stakes = trial.decision.stakes
    return stakes.band(result_of(trial, int)).text == text
