"""Moves that the table makes, outside any game's rules."""

from app.engine.chance import Chance
from app.engine.log import Entry
from app.engine.match import AnyMatch, AnyMove, Match, Move
from app.engine.play import Result
from app.text.messages import Text

REWIND = "rewind"
GIVE_UP = "give-up"
RESIGN = "resign"


def rewind(match: AnyMatch, earlier: AnyMatch, told: Text) -> AnyMove:
    """The counter of chance is not set back, so every die falls afresh."""
    position = match.game.codec.decode(earlier.saved)
    chance = Chance(position.seed, match.position.counter)
    match.game.reshuffle(position.state, chance)
    position.move, position.counter = match.move + 1, chance.counter
    position.standing, position.undo = {}, None
    after = Match(match.game, position)
    return Move(after, None, REWIND, (Entry(told),), tuple(chance.rolls), True, earlier.move)


def end_early(match: AnyMatch, action: str, result: Result) -> AnyMove:
    position = match.game.codec.decode(match.saved)
    position.move += 1
    position.stack, position.standing, position.undo, position.result = [], {}, None, result
    return Move(Match(match.game, position), None, action, (Entry(result.reason),))
