"""What all decisions in this game share."""

from app.engine.phrases import Seat
from app.engine.steps import Decision
from app.games.cauldron_quest.state import State


class ActiveDecision(Decision[State], frozen=True):
    """CQ-7: the game only ever waits for the player whose turn it is."""

    def waits_for(self, state: State) -> tuple[Seat, ...]:
        return (state.active,)
