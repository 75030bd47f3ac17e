"""ST-1: setting up."""

from app.engine.game import Setup
from app.engine.steps import Step
from app.games.stepping_stones.data.river import FAR_BANK, NEAR_BANK
from app.games.stepping_stones.rules import turn
from app.games.stepping_stones.state import State


def set_up(setup: Setup) -> tuple[State, Step[State]]:
    loose = setup.chance.pick("loose stone", range(NEAR_BANK + 1, FAR_BANK))
    state = State(runners=[NEAR_BANK] * setup.seats, active=setup.first_seat(), loose=loose)
    return state, turn.ChooseAction()
