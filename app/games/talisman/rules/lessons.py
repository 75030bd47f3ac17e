"""Giving a player a lesson."""

from app.engine.play import Play
from app.engine.seats import Seat
from app.games.talisman.data.lessons import LESSONS, Lesson
from app.games.talisman.state import State


def teach(play: Play[State], lesson: Lesson, seat: Seat) -> None:
    play.teach(lesson, play.state.untaught[seat], LESSONS, seat)
