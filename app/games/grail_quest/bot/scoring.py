"""Where the scorers of steps are registered."""

from functools import singledispatch

from app.games.grail_quest.bot.outlook import Outlook
from app.games.grail_quest.state import Stage

NEVER = -10_000.0
AT_ONCE = 10_000.0
"""For what costs no action, and so comes before any move or action."""
_PER_STAGE = 500.0


@singledispatch
def score(step: object, outlook: Outlook) -> float:
    """A step without a scorer of its own, such as declining or ending the turn, is worth 0."""
    return 0.0


def in_order(stage: Stage, gain: float) -> float:
    """GQ-32: of the actions that pay, the earliest comes first, since a later one forfeits it."""
    return (Stage.OVER - stage) * _PER_STAGE + gain if gain > 0 else NEVER
