"""Giving each lesson once: to the table, or to each seat when its hero needs it."""

from app.engine.play import Play
from app.games.andor_family.data.lessons import FOR_THE_TABLE, LESSONS, Lesson
from app.games.andor_family.state import State


def teach(play: Play[State], lesson: Lesson) -> None:
    if lesson in FOR_THE_TABLE:
        play.teach_once(lesson, play.state.lessons, LESSONS)
    elif lesson in play.state.lessons:
        _teach_the_active_seat(play, lesson)


def _teach_the_active_seat(play: Play[State], lesson: Lesson) -> None:
    state = play.state
    taught = state.taught.setdefault(lesson, [])
    if state.active in taught:
        return
    taught.append(state.active)
    play.teach(LESSONS[lesson], state.active)
    if len(taught) == len(state.heroes):
        state.lessons.remove(lesson)
        del state.taught[lesson]
