"""AF-33, AF-39."""

from app.engine.phrases import say
from app.engine.play import Figure, Play, Result
from app.games.andor_family.data.cards import LOST_CARD, WON_CARD
from app.games.andor_family.data.tokens import CUBS
from app.games.andor_family.state import State


def win(play: Play[State]) -> None:
    team = tuple(hero.seat for hero in play.state.heroes)
    play.end(Result(team, "The cubs are saved!", say(WON_CARD), _figures(play.state)))


def lose(play: Play[State]) -> None:
    play.end(Result((), "The dragon has landed", say(LOST_CARD), _figures(play.state)))


def _figures(state: State) -> tuple[Figure, ...]:
    return (
        Figure("Cubs", f"{state.cubs} of {CUBS}"),
        Figure("Tasks", f"{len(state.done)} of {len(state.tasks)}"),
        Figure("Days", str(state.day)),
        Figure("Gors beaten", str(state.gors_beaten)),
    )
