"""What the chapters share: the dice and the lessons."""

from app.engine.chance import Matters
from app.engine.log import Tumble, into_tray
from app.engine.play import Play
from app.games.andor_family.data.heroes import RED_DIE, DieFace
from app.games.andor_family.data.lessons import FOR_THE_TABLE, LESSONS, Lesson
from app.games.andor_family.state import HeroDie, RedDie, State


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


def roll_red_die(play: Play[State]) -> tuple[int, Tumble]:
    value = play.roll("red die", RED_DIE)
    return value, into_tray(play.state.tray, [RedDie(value)])


def roll_hero_dice(
    play: Play[State], matters: Matters[list[DieFace]]
) -> tuple[list[DieFace], Tumble]:
    """AF-11, AF-21: once in a turn, with the dice that do not lie on the board."""
    state, hero = play.state, play.state.hero
    state.turn.rolled = True
    faces = play.throw(f"{hero.kind} die", hero.board.faces, state.dice_in_hand(hero), matters)
    return faces, into_tray(state.tray, [HeroDie(hero.kind, face) for face in faces])


def may_roll(state: State) -> bool:
    return not state.turn.rolled and state.dice_in_hand(state.hero) > 0
