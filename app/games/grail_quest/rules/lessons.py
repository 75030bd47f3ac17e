"""Each lesson is taught once, to everyone."""

from app.engine.play import Play
from app.games.grail_quest.data.lessons import LESSONS, Lesson
from app.games.grail_quest.state import State


def teach(play: Play[State], lesson: Lesson) -> None:
    play.teach(lesson, play.state.lessons, LESSONS)
