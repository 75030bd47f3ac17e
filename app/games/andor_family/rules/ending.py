"""AF-33, AF-39."""

from app.engine.play import Figure, Play, Result
from app.games.andor_family.data.cards import LOST_CARD, WON_CARD
from app.games.andor_family.data.tokens import CUBS
from app.games.andor_family.state import State
from app.text.messages import say


def win(play: Play[State]) -> None:
    team = tuple(hero.seat for hero in play.state.heroes)
    reason = say("All three wolf cubs are found.")
    play.end(Result(team, "The cubs are saved!", reason, _figures(play.state), WON_CARD))


def lose(play: Play[State]) -> None:
    reason = say("The dragon reached Rietburg before all the cubs were found.")
    play.end(Result((), "The dragon has landed", reason, _figures(play.state), LOST_CARD))


def _figures(state: State) -> tuple[Figure, ...]:
    return (
        Figure("Cubs", f"{state.cubs} of {CUBS}"),
        Figure("Tasks", f"{len(state.done)} of {len(state.tasks)}"),
        Figure("Days", str(state.day)),
        Figure("Gors beaten", str(state.gors_beaten)),
    )
