from functools import partial

from app.games.cauldron_quest.rules.magic_dice import KeepDice
from app.games.cauldron_quest.rules.turn import Outcome, outcome_of
from tests.games.odds import Claim


def claims(match, seats):
    for action in match.actions_of(seats):
        if action.offer.odds is not None:
            kind = f"charm at {type(match.decision).__name__}"
            yield Claim(kind, action.offer.odds, partial(charm_works, action.offer))
    if match.prompt and match.prompt.prospects:
        for outcome, prospect in zip(Outcome, match.prompt.prospects, strict=True):
            assert prospect.label == outcome.value
            yield Claim("action dice", prospect.odds, partial(dice_say, outcome))


def charm_works(offer, trial):
    cast = trial.state.charms_cast
    trial.take(offer)
    trial.go_on_while(KeepDice)
    return trial.state.charms_cast > cast


def dice_say(outcome, trial):
    trial.go_on()
    return outcome_of(trial.state.action_dice) is outcome
