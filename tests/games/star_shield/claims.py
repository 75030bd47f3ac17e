import re
from fractions import Fraction
from functools import partial

from app.games.star_shield.display import preview
from app.games.star_shield.queries import scoring
from app.games.star_shield.rules import muster, sunrise
from app.games.star_shield.rules.battle import StayOrLeave
from app.games.star_shield.rules.event_choices import EatBerries
from app.games.star_shield.rules.horned_falcon import LastCall
from app.games.star_shield.rules.rolling import RollWindow
from app.games.star_shield.rules.turn import ChooseAction, EndDay
from tests.games.odds import Claim
from tests.games.star_shield.tables import totals_in
from tests.support.text import english

ROUNDING = 0.005


def claims(match, seats):
    for offer in (action.offer for action in match.actions_of(seats)):
        kind = f"{type(offer.step).__name__} at {type(match.decision).__name__}"
        if isinstance(offer.step, EatBerries):
            yield Claim(kind, offer.odds, partial(does_good, offer))
        elif offer.odds is not None:
            yield Claim(kind, offer.odds, partial(wins_the_round, offer))
        if isinstance(offer.step, EndDay):
            yield from _in_text(offer.about, "ending the day", walls_break)
        else:
            yield from _in_text(offer.about, f"outright by {kind}", partial(defeats_it, offer))
    view = match.view(seats)
    note = preview.note(view, preview.coming_sunrise(view))
    yield from _in_text(note.words, "sunrise preview", walls_break)


def _in_text(text, kind, happens):
    for figure in re.findall(r"(\d+)%", english(text) or ""):
        yield Claim(kind, Fraction(int(figure), 100), happens, ROUNDING)


def does_good(offer, trial):
    trial.take(offer)
    _, effect, *_ = trial.play.log
    return not re.search("loses|collapses", english(effect.message))


def _told(trial, wording):
    return any(english(entry.message).startswith(wording) for entry in trial.play.log)


def _play_the_round(offer, trial):
    """Everyone who is asked joins or stays, and then plays as the rules page says."""
    trial.take(offer)
    if isinstance(offer.step, muster.Attack) and isinstance(trial.decision, muster.Muster):
        trial.take(trial.offers()[0])
    trial.go_on_while(muster.Invitations)
    if isinstance(trial.decision, muster.Muster):
        trial.take(next(each for each in trial.offers() if each.odds is not None))
    while isinstance(trial.decision, StayOrLeave) and totals_in(trial.play.log) is None:
        trial.take(trial.offers()[0])
    trial.go_on_while(RollWindow, LastCall)


def wins_the_round(offer, trial):
    _play_the_round(offer, trial)
    if totals_in(trial.play.log) is None:
        return False
    ours, theirs = totals_in(trial.play.log)
    # SS-83: a wolf rolls no dice, and a tie tames it.
    return ours > theirs or (ours == theirs and not scoring.foes_dice_score(trial.state))


def defeats_it(offer, trial):
    _play_the_round(offer, trial)
    return _told(trial, "The heroes defeat")


def walls_break(trial):
    """Everything stays where it is, and the sun rises."""
    state = trial.state
    state.battle = state.walk = state.unshared = None
    state.rooster, state.side_deals = state.active, []
    trial.position.stack.clear()
    trial.play.run(sunrise.Dawn())
    while trial.decision and not isinstance(trial.decision, ChooseAction):
        trial.go_on()
    return _told(trial, "The catapult broke")
