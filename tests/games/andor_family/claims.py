"""Every percentage that Andor Family shows, and how to play it out."""

from functools import partial

from app.games.andor_family.data.tokens import Thing
from app.games.andor_family.rules import battle, mine
from tests.games.odds import Claim


def claims(match, seats):
    plays = {battle.Fight: wins_the_battle, mine.RollForTorch: gets_a_light}
    for action in match.actions_of(seats):
        if (offer := action.offer).odds is not None:
            step = type(offer.step)
            yield Claim(step.__name__, offer.odds, partial(plays[step], offer))


def wins_the_battle(offer, trial):
    state = trial.state
    fighter, beaten, forts = state.hero, state.gors_beaten, len(state.forts)

    def has_won():
        return state.gors_beaten > beaten or len(state.forts) < forts

    trial.take(offer)
    while not has_won() and Thing.SWORD in fighter.bag:
        (token,) = (each for each in trial.offers() if each.step == battle.PlaceSword())
        trial.take(token)
    return has_won()


def gets_a_light(offer, trial):
    hero, tokens = trial.state.hero, len(trial.state.mine)
    faced_troll = hero.faced_troll
    trial.take(offer)
    return len(trial.state.mine) < tokens or hero.faced_troll != faced_troll
