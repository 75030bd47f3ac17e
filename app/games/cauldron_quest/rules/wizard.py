"""CQ-15 to CQ-17: the Wizard walks his ring and sends bottles back."""

from app.engine.log import Travel
from app.engine.play import Play
from app.engine.steps import Step
from app.games.cauldron_quest.data.board import BOARD, CAULDRON, PATHS, RING, space_term
from app.games.cauldron_quest.data.components import WIZARD
from app.games.cauldron_quest.state import State

WIZARD_SPOT = "wizard"


def ring_ahead(space: str, steps: int) -> tuple[str, ...]:
    here = RING.index(space)
    return tuple(RING[(here + step) % len(RING)] for step in range(1, steps + 1))


def nearest_open_start(state: State, space: str) -> str:
    """CQ-17: counted in steps, whatever stands in the way; a tie goes clockwise."""
    routes = BOARD.shortest_routes(space, barred=(CAULDRON,))
    taken = {bottle.space for bottle in state.bottles}
    on_ring = space if space in RING else PATHS[space[0]].crossing
    clockwise = (on_ring, *ring_ahead(on_ring, len(RING) - 1))
    nearest = min(
        (path for path in PATHS.values() if path.start not in taken),
        key=lambda path: (len(routes[path.start]), clockwise.index(path.crossing)),
    )
    return nearest.start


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
