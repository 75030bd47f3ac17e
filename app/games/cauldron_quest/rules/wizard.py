"""CQ-15 to CQ-17: the Wizard walks his ring and sends bottles back."""

from app.engine.log import Travel
from app.engine.play import Play
from app.engine.steps import Step
from app.games.cauldron_quest.data.board import space_term
from app.games.cauldron_quest.data.components import WIZARD
from app.games.cauldron_quest.queries.ring import nearest_open_start, ring_ahead
from app.games.cauldron_quest.state import WIZARD_SPOT, State


def send_back(play: Play[State], space: str) -> None:
    """CQ-16, CQ-19: every bottle on the space, lowest number first."""
    for bottle in play.state.bottles:
        if bottle.space == space:
            bottle.space = nearest_open_start(play.state, space)
            play.tell(
                "That sends {bottle} back to {start}.",
                Travel(bottle.spot, (space, bottle.space)),
                bottle=bottle.term,
                start=space_term(bottle.space),
            )


class WizardWalks(Step[State], frozen=True):
    steps: int

    def run(self, play: Play[State]) -> None:
        swept = ring_ahead(play.state.wizard, self.steps)
        play.tell(
            "The {wizard} walks to {space}.",
            Travel(WIZARD_SPOT, (play.state.wizard, *swept)),
            wizard=WIZARD,
            space=space_term(swept[-1]),
        )
        play.state.wizard = swept[-1]
        for space in swept:
            send_back(play, space)
