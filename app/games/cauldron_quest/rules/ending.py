"""CQ-30, CQ-31."""

from app.engine.play import Figure, Play, Result
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.cauldron_quest.data.board import PATHS
from app.games.cauldron_quest.state import State
from app.text.messages import Message, say


class CheckPotion(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        if _brewed(state) == len(state.recipe):
            reason = say("All three ingredients are in the cauldron. The Wizard's spell is broken!")
            _end(play, tuple(range(state.seats)), "The potion is brewed!", reason)


class CheckPaths(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        if len(play.state.blocked) == len(PATHS):
            reason = say("All six paths were blocked before the potion was ready.")
            _end(play, (), "The Wizard wins", reason)


def _brewed(state: State) -> int:
    return len(state.bottles) - len(state.in_play)


def _end(play: Play[State], winners: tuple[Seat, ...], title: str, reason: Message) -> None:
    state = play.state
    state.over = True
    play.reveal()
    figures = (
        Figure("Ingredients", f"{_brewed(state)} of {len(state.recipe)}"),
        Figure("Paths blocked", f"{len(state.blocked)} of {len(PATHS)}"),
        Figure("Turns", str(state.turns)),
        Figure("Charms", str(state.charms_cast)),
    )
    play.end(Result(winners, title, reason, figures))
