"""AF-14, AF-25, AF-39: the dragon on his clouds."""

from app.engine.log import Travel
from app.engine.play import Play
from app.engine.steps import Step
from app.games.andor_family.data.board import LAST_CLOUD
from app.games.andor_family.data.heroes import RED_DIE
from app.games.andor_family.data.lessons import Lesson
from app.games.andor_family.data.tokens import DRAGON
from app.games.andor_family.rules import common, ending
from app.games.andor_family.state import State

PIECE = "dragon"


def cloud_spot(cloud: int) -> str:
    return f"cloud-{cloud}"


def _fly(state: State, to: int) -> Travel:
    step = 1 if to > state.dragon else -1
    route = tuple(cloud_spot(cloud) for cloud in range(state.dragon, to + step, step))
    state.dragon = to
    return Travel(PIECE, route)


def flights_tonight(state: State) -> int:
    """AF-35, AF-36: a Gor at the gate calls him a second time."""
    return 2 if 1 in state.gors else 1


def warning(state: State) -> str:
    """For the whole day, while there is still time to drive him back."""
    flights = flights_tonight(state)
    if state.dragon > flights * max(RED_DIE):
        return ""
    chance = "will" if state.dragon <= flights * min(RED_DIE) else "may"
    return f" Hurry: the dragon {chance} reach Rietburg tonight!"


class DragonFlies(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        roll, tumble = common.roll_red_die(play)
        cloud = max(play.state.dragon - roll, 0)
        flight = _fly(play.state, cloud)
        if cloud:
            wording = "The {dragon} rolls {roll} and flies to cloud {cloud}."
            play.tell(wording, tumble, flight, dragon=DRAGON, roll=roll, cloud=cloud)
            common.teach(play, Lesson.DRAGON)
        else:
            wording = "The {dragon} rolls {roll} and reaches Rietburg!"
            play.tell(wording, tumble, flight, dragon=DRAGON, roll=roll)
            ending.lose(play)


def retreat(play: Play[State]) -> None:
    if play.state.dragon == LAST_CLOUD:
        play.tell("The {dragon} is on the last cloud, and can go no further back.", dragon=DRAGON)
    else:
        flight = _fly(play.state, play.state.dragon + 1)
        play.tell(
            "The {dragon} flees to cloud {cloud}.", flight, dragon=DRAGON, cloud=play.state.dragon
        )
