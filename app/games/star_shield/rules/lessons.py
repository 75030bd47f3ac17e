"""Each lesson is given once, to everyone."""

from app.engine.play import Play
from app.games.star_shield.data.lessons import LESSONS, Lesson
from app.games.star_shield.state import State


def teach(play: Play[State], lesson: Lesson) -> None:
    play.teach(lesson, play.state.lessons, LESSONS)
