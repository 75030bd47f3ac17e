"""CQ-30, CQ-31."""

from app.engine.play import Figure, Play, Result
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.cauldron_quest.data.board import PATHS
from app.games.cauldron_quest.state import State
from app.text.messages import Text, say


class CheckPotion(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        if _brewed(state) == len(state.recipe):
            reason = say("All three ingredients are in the cauldron. The Wizard's spell is broken!")
            _end(play, tuple(range(state.seats)), say("The potion is brewed!"), reason)


class CheckPaths(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        if len(play.state.blocked) == len(PATHS):
            reason = say("All six paths were blocked before the potion was ready.")
            _end(play, (), say("The Wizard wins"), reason)


def _brewed(state: State) -> int:
    return len(state.bottles) - len(state.in_play)


def _out_of(some: int, total: int) -> Text:
    return say("{some} of {total}", some=some, total=total)


def _end(play: Play[State], winners: tuple[Seat, ...], title: Text, reason: Text) -> None:
    state = play.state
    state.over = True
    state.attempt = None
    play.reveal()
    figures = (
        Figure(say("Ingredients"), _out_of(_brewed(state), len(state.recipe))),
        Figure(say("Paths blocked"), _out_of(len(state.blocked), len(PATHS))),
        Figure(say("Turns"), state.turns),
        Figure(say("Charms"), state.charms_cast),
    )
    play.end(Result(winners, title, reason, figures))
