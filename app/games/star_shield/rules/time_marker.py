"""SS-12: spending an hour."""

from app.engine.play import Play
from app.games.star_shield.data import things
from app.games.star_shield.data.heroes import FREE_HOURS
from app.games.star_shield.data.lessons import Lesson
from app.games.star_shield.queries import time_track
from app.games.star_shield.rules import lessons, wolves
from app.games.star_shield.state import Hero, State


def spend_hour(play: Play[State], hero: Hero) -> None:
    """The wolves may end the game here."""
    state = play.state
    hero.hour += 1
    if willpower := time_track.overtime(state, hero.hour):
        hero.willpower -= willpower
        play.tell(
            "{player} pays {cost} for hour {hour}.",
            player=hero.player,
            cost=things.willpower(willpower),
            hour=hero.hour,
        )
    if hero.hour == FREE_HOURS:
        lessons.teach(play, Lesson.OVERTIME)
    if hero.hour == state.pack.hour:
        wolves.run_for_castle(play, hero)
