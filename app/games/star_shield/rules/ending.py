"""SS-54, SS-57, SS-90."""

from app.engine.play import Figure, Play, Result
from app.games.star_shield.data.stories import LOST, WON
from app.games.star_shield.queries import goals
from app.games.star_shield.state import State
from app.text.messages import Text, say


def lose(play: Play[State], title: Text, reason: Text) -> None:
    play.end(Result((), title, reason, _figures(play.state), LOST))


def read_card_n(play: Play[State]) -> None:
    state = play.state
    reason = _star_shield_verdict(state) if state.star else _legend_two_verdict(state)
    if not state.last_foe_beaten:
        lose(play, say("Time has run out"), reason)
    elif not goals.errand_done(state):
        lose(play, say("A hollow victory"), reason)
    else:
        team = tuple(hero.seat for hero in state.heroes)
        play.end(Result(team, say("Andor is saved!"), reason, _figures(state), WON))


def _star_shield_verdict(state: State) -> Text:
    if state.last_foe_beaten:
        if goals.errand_done(state):
            return say("The castle stands, the prince's task is done, and the threat is beaten.")
        return say("You beat the threat, but the prince's task is not done.")
    if goals.errand_done(state):
        return say("The Narrator is on N, but the threat still stands.")
    return say(
        "The Narrator is on N, but the threat still stands, and the prince's task is not done."
    )


def _legend_two_verdict(state: State) -> Text:
    if state.last_foe_beaten:
        if goals.errand_done(state):
            return say(
                "The castle stands, the king is cured, and the skral on the tower is beaten."
            )
        return say("You beat the skral on the tower, but the herb is not in the castle.")
    if goals.errand_done(state):
        return say("The Narrator is on N, but the skral on the tower still stands.")
    return say(
        "The Narrator is on N, but the skral on the tower still stands, and the herb is not in the "
        "castle."
    )


def _figures(state: State) -> tuple[Figure, ...]:
    shields = say("{some} of {total}", some=state.free_shields, total=state.golden_shields)
    return (
        Figure(say("Days"), state.day),
        Figure(say("Creatures beaten"), state.creatures_beaten),
        Figure(say("Shields left"), shields),
        Figure(say("Total strength"), sum(hero.strength for hero in state.heroes)),
    )
