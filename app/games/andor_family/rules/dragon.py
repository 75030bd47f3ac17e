"""AF-14, AF-25, AF-39: the dragon on his clouds."""

from app.engine.log import Travel
from app.engine.play import Play
from app.engine.steps import Step
from app.games.andor_family.data.board import LAST_CLOUD
from app.games.andor_family.data.lessons import Lesson
from app.games.andor_family.data.pieces import DRAGON_PIECE, cloud_spot
from app.games.andor_family.data.tokens import DRAGON
from app.games.andor_family.rules import common, ending
from app.games.andor_family.rules.lessons import teach
from app.games.andor_family.state import State


def _fly(state: State, to: int) -> Travel:
    step = 1 if to > state.dragon else -1
    route = tuple(cloud_spot(cloud) for cloud in range(state.dragon, to + step, step))
    state.dragon = to
    return Travel(DRAGON_PIECE, route)


class DragonFlies(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        roll, tumble = common.roll_red_die(play)
        cloud = max(play.state.dragon - roll, 0)
        flight = _fly(play.state, cloud)
        if cloud:
            play.tell(
                "The {dragon} rolls {roll} and flies to cloud {cloud}.",
                tumble,
                flight,
                dragon=DRAGON,
                roll=roll,
                cloud=cloud,
            )
            teach(play, Lesson.DRAGON)
        else:
            play.tell(
                "The {dragon} rolls {roll} and reaches Rietburg!",
                tumble,
                flight,
                dragon=DRAGON,
                roll=roll,
            )
            ending.lose(play)


def retreat(play: Play[State]) -> None:
    if play.state.dragon == LAST_CLOUD:
        play.tell("The {dragon} is on the last cloud, and can go no further back.", dragon=DRAGON)
    else:
        flight = _fly(play.state, play.state.dragon + 1)
        play.tell(
            "The {dragon} flees to cloud {cloud}.", flight, dragon=DRAGON, cloud=play.state.dragon
        )
