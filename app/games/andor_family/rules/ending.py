"""AF-33, AF-39: winning and losing."""

from app.engine.play import Figure, Play, Result
from app.games.andor_family.data.cards import LOST_CARD, WON_CARD
from app.games.andor_family.data.tokens import CUBS
from app.games.andor_family.state import State
from app.text.messages import Text, say


def win(play: Play[State]) -> None:
    team = tuple(hero.seat for hero in play.state.heroes)
    reason = say("All three wolf cubs are found.")
    play.end(Result(team, say("The cubs are saved!"), reason, _figures(play.state), WON_CARD))


def lose(play: Play[State]) -> None:
    reason = say("The dragon reached Rietburg before all the cubs were found.")
    play.end(Result((), say("The dragon has landed"), reason, _figures(play.state), LOST_CARD))


def _figures(state: State) -> tuple[Figure, ...]:
    return (
        Figure(say("Cubs"), _share(state.cubs, CUBS)),
        Figure(say("Tasks"), _share(len(state.done), len(state.tasks))),
        Figure(say("Days"), state.day),
        Figure(say("Gors beaten"), state.gors_beaten),
    )


def _share(count: int, total: int) -> Text:
    return say("{count} of {total}", count=count, total=total)
