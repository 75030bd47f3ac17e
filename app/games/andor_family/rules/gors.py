"""AF-13, AF-36, AF-37: Gors come, and creep along their trail."""

from app.engine.log import Appear, Travel
from app.engine.play import Play
from app.engine.steps import Step
from app.games.andor_family.data.board import GOR_SPACES, RIETBURG, gor_space, gors_on_cloud, place
from app.games.andor_family.data.pieces import gor_piece
from app.games.andor_family.data.tokens import GOR
from app.games.andor_family.rules import dragon
from app.games.andor_family.state import IN_RESERVE, State


def summon(play: Play[State], number: int) -> None:
    """A Gor from the reserve goes to this space, or to the next free one towards Rietburg."""
    gors = play.state.gors
    if IN_RESERVE not in gors:
        play.tell("No {gor} is left to come.", gor=GOR)
        return
    free = next((free for free in range(number, 0, -1) if free not in gors), None)
    if free is None:
        _sound_alarm(play)
        return
    figure = gors.index(IN_RESERVE)
    gors[figure] = free
    space = gor_space(free)
    play.tell(
        "A new {gor} appears at {space}.",
        Appear(gor_piece(figure), space),
        gor=GOR,
        space=place(space),
    )


def _sound_alarm(play: Play[State], *cues: Travel) -> None:
    play.tell("A {gor} is at the castle gate, shrieking for the dragon!", *cues, gor=GOR)
    play.then(dragon.DragonFlies())


class FirstGorArrives(Step[State], frozen=True):
    """Apart from the others' march, because its alarm may end the game."""

    def run(self, play: Play[State]) -> None:
        gors = play.state.gors
        if 1 in gors:
            figure = gors.index(1)
            gors[figure] = IN_RESERVE
            _sound_alarm(play, Travel(gor_piece(figure), (gor_space(1), RIETBURG)))


class GorsMarch(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        gors = play.state.gors
        marches = []
        for number in sorted(set(gors) - {IN_RESERVE}):
            figure = gors.index(number)
            gors[figure] = number - 1
            marches.append(Travel(gor_piece(figure), (gor_space(number), gor_space(number - 1))))
        if marches:
            play.tell("Every {gor} creeps one space closer to Rietburg.", *marches, gor=GOR)


class NewGorsCome(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        for _ in range(gors_on_cloud(play.state.dragon)):
            summon(play, len(GOR_SPACES))
