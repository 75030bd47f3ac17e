"""Which offers can lose the game."""

from app.engine.offers import Offer
from app.games.cauldron_quest.rules import blockers, turn
from app.games.cauldron_quest.state import State


def at_risk(state: State, offer: Offer) -> bool:
    return state.on_last_path and isinstance(offer.step, turn.RollActionDice | blockers.BlockPath)
