"""What the chapters share: the dice, the lessons, and whose decision it is."""

from app.engine.log import Entry, Tumble
from app.engine.phrases import Seat, say
from app.engine.play import Play
from app.engine.steps import Decision
from app.games.andor_family.data.heroes import RED_DIE, DieFace
from app.games.andor_family.data.lessons import FOR_THE_TABLE, LESSONS, Lesson
from app.games.andor_family.state import HeroDie, RedDie, State


class ActiveDecision(Decision[State], frozen=True):
    def waits_for(self, state: State) -> tuple[Seat, ...]:
        return (state.active,)


def teach(play: Play[State], lesson: Lesson) -> None:
    if lesson not in play.state.lessons:
        return
    if lesson in FOR_THE_TABLE:
        play.state.lessons.remove(lesson)
        play.teach(LESSONS[lesson])
    else:
        _teach_the_active_seat(play, lesson)


def _teach_the_active_seat(play: Play[State], lesson: Lesson) -> None:
    state = play.state
    taught = state.taught.setdefault(lesson, [])
    if state.active in taught:
        return
    taught.append(state.active)
    play.log.append(Entry(say(LESSONS[lesson]), audience=(state.active,), lesson=True))
    if len(taught) == len(state.heroes):
        state.lessons.remove(lesson)
        del state.taught[lesson]


def roll_red_die(play: Play[State]) -> tuple[int, Tumble]:
    value = play.roll("red die", RED_DIE)
    return value, _into_tray(play.state, [RedDie(value)])


def roll_hero_dice(play: Play[State]) -> tuple[list[DieFace], Tumble]:
    """AF-11, AF-21: once in a turn, with the dice that do not lie on the board."""
    state, hero = play.state, play.state.hero
    state.turn.rolled = True
    faces = [
        play.roll(f"{hero.kind} die", hero.board.faces) for _ in range(state.dice_in_hand(hero))
    ]
    return faces, _into_tray(state, [HeroDie(hero.kind, face) for face in faces])


def may_roll(state: State) -> bool:
    return not state.turn.rolled and state.dice_in_hand(state.hero) > 0


def _into_tray(state: State, dice: list[HeroDie | RedDie]) -> Tumble:
    first = len(state.tray)
    state.tray += dice
    return Tumble(tuple(f"die-{index}" for index in range(first, len(state.tray))))
