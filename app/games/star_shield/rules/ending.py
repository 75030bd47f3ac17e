"""SS-54, SS-57, SS-90."""

from app.engine.play import Figure, Play, Result
from app.games.star_shield.data.stories import LOST, WON
from app.games.star_shield.queries import goals
from app.games.star_shield.state import State
from app.text.messages import say


def lose(play: Play[State], title: str, reason: str) -> None:
    play.end(Result((), title, say(reason), _figures(play.state), LOST))


def read_card_n(play: Play[State]) -> None:
    state = play.state
    errand = "the prince's task is not done" if state.star else "the herb is not in the castle"
    foe = "the threat" if state.star else "the skral on the tower"
    if not state.last_foe_beaten:
        also = "" if goals.errand_done(state) else f", and {errand}"
        lose(play, "Time has run out", f"The Narrator is on N, but {foe} still stands{also}.")
    elif not goals.errand_done(state):
        lose(play, "A hollow victory", f"You beat {foe}, but {errand}.")
    else:
        team = tuple(hero.seat for hero in state.heroes)
        deed = "the prince's task is done" if state.star else "the king is cured"
        reason = say("The castle stands, {deed}, and {foe} is beaten.", deed=deed, foe=foe)
        play.end(Result(team, "Andor is saved!", reason, _figures(state), WON))


def _figures(state: State) -> tuple[Figure, ...]:
    return (
        Figure("Days", str(state.day)),
        Figure("Creatures beaten", str(state.creatures_beaten)),
        Figure("Shields left", f"{state.free_shields} of {state.golden_shields}"),
        Figure("Total strength", str(sum(hero.strength for hero in state.heroes))),
    )
