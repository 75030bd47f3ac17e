"""GQ-64, GQ-69."""

from app.engine.play import Figure, Play, Result
from app.games.grail_quest.data.board import place
from app.games.grail_quest.data.terms import GRAIL
from app.games.grail_quest.state import State
from app.text.messages import say

_FOUND = say(
    "The last doubt falls away, and there it stands: a plain cup, brighter than any crown. "
    "By nightfall the bells of Camelot are ringing."
)
_LOST = say("The trail has gone cold. Somewhere a plain cup waits on, for the next one to set out.")


def win(play: Play[State]) -> None:
    state = play.state
    state.winner = state.active
    reason = say(
        "{player} passes all four trials, and finds {grail} at {site}.",
        player=state.hero.player,
        grail=GRAIL,
        site=place(state.site),
    )
    play.end(Result((state.active,), say("The Grail is found!"), reason, _figures(state), _FOUND))


def run_out_of_time(play: Play[State]) -> None:
    state = play.state
    reason = say("Round {round} is over, and {grail} is not found.", round=state.round, grail=GRAIL)
    play.end(Result((), say("The Grail stays hidden"), reason, _figures(state), _LOST))


def _figures(state: State) -> tuple[Figure, ...]:
    tallies = [hero.tally for hero in state.heroes]
    return (
        Figure(say("Rounds"), state.round),
        Figure(say("Searches"), sum(tally.searches for tally in tallies)),
        Figure(say("Fights won"), sum(tally.enemies for tally in tallies)),
        Figure(say("Tasks done"), sum(tally.tasks for tally in tallies)),
        Figure(say("Deaths"), sum(tally.deaths for tally in tallies)),
    )
