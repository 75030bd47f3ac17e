"""Giving each lesson once: to the table, or to each seat when its hero needs it."""

from app.engine.play import Play
from app.games.andor_family.data.lessons import FOR_THE_TABLE, LESSONS, Lesson
from app.games.andor_family.state import State


def teach(play: Play[State], lesson: Lesson) -> None:
    state = play.state
    if lesson in FOR_THE_TABLE:
        play.teach(lesson, state.table_lessons, LESSONS)
    else:
        play.teach(lesson, state.hero_lessons[state.active], LESSONS, state.active)
