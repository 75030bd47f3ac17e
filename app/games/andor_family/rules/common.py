"""What the chapters share: rolling the dice, and the contest that they are for."""

from app.engine.chance import Matters
from app.engine.log import Tumble, into_tray
from app.engine.play import Play
from app.games.andor_family.data.heroes import RED_DIE, DieFace
from app.games.andor_family.queries.rolls import contest_here
from app.games.andor_family.state import Contest, HeroDie, RedDie, State


def contest(state: State) -> Contest:
    """A position of format 1 may stand in the middle of one that was never noted."""
    state.contest = state.contest or contest_here(state)
    assert state.contest is not None
    return state.contest


def roll_red_die(play: Play[State]) -> tuple[int, Tumble]:
    value = play.roll("red die", RED_DIE)
    return value, into_tray(play.state.tray, [RedDie(value)])


def roll_hero_dice(
    play: Play[State], matters: Matters[list[DieFace]]
) -> tuple[list[DieFace], Tumble]:
    """AF-11, AF-21: once in a turn, with the dice that do not lie on the board."""
    state, hero = play.state, play.state.hero
    contest(state)
    state.turn.rolled = True
    faces = play.throw(f"{hero.kind} die", hero.board.faces, state.dice_in_hand(hero), matters)
    return faces, into_tray(state.tray, [HeroDie(hero.kind, face) for face in faces])
