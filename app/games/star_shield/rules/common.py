"""What the chapters share: passing, refusing, the dice and the legend cards."""

from app.engine.chance import Matters, none_of_it
from app.engine.decisions import Nothing
from app.engine.log import Showcase, Tumble, into_tray
from app.engine.odds import D6
from app.engine.offers import Menu
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Decision, Step
from app.games.star_shield.data.board import Space
from app.games.star_shield.data.creatures import DieKind
from app.games.star_shield.data.stories import STORIES
from app.games.star_shield.state import Die, State
from app.text.messages import say

BAG = Menu("bag", say("Bag"), "knapsack")


class Pass(Nothing[State], frozen=True):
    """Closes a window with nothing done. The name is part of the stored format."""


class Refuse(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        hero.refused_today = True
        play.tell("{player} says no.", player=hero.player)


def read_card(play: Play[State], key: str) -> None:
    story = STORIES[key]
    play.state.cards_read.append(key)
    play.tell("{card}: {text}", Showcase(story.term, story.text), card=story.term, text=story.text)


def clear_tray(state: State) -> None:
    state.tray, state.round = [], None


def roll_into_tray(
    play: Play[State], kind: DieKind, count: int, seat: Seat | None, matters: Matters[list[int]]
) -> Tumble:
    faces = play.throw(f"{kind} die", kind.faces, count, matters)
    return into_tray(play.state.tray, [Die(kind, face, seat) for face in faces])


def roll_in_view(play: Play[State], seat: Seat | None = None) -> tuple[int, Tumble]:
    """One die outside a battle, which everyone watches."""
    clear_tray(play.state)
    kind = DieKind.RED if seat is None else DieKind.HERO
    tumble = roll_into_tray(play, kind, 1, seat, none_of_it)
    return play.state.tray[0].face, tumble


def d6(play: Play[State]) -> int:
    return play.roll("red die", D6)


def harmless_d6(play: Play[State]) -> int:
    """However it falls, it cannot decide whether this move loses the game."""
    (face,) = play.throw("red die", D6, 1, none_of_it)
    return face


def rolled_space(play: Play[State]) -> Space:
    return 10 * harmless_d6(play) + harmless_d6(play)


def first_answer(decision: Decision[State], state: State) -> Step[State]:
    """To presume, for a question whose answers are all alike in their stakes."""
    return next(iter(decision.offers(state))).step
