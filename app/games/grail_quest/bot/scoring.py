"""What a scorer is, and the scale that all of them share."""

from collections.abc import Callable
from typing import Any

from app.engine.steps import Step
from app.games.grail_quest.bot.outlook import Outlook
from app.games.grail_quest.state import Stage

Scorer = Callable[[Any, Outlook], float]
Scorers = dict[type[Step[Any]], Scorer]

NEVER = -10_000.0
AT_ONCE = 10_000.0
"""For what costs no action, and so comes before any move or action."""
_PER_STAGE = 500.0


def in_order(stage: Stage, gain: float) -> float:
    """GQ-32: of the actions that pay, the earliest comes first, since a later one forfeits it."""
    return (Stage.OVER - stage) * _PER_STAGE + gain if gain > 0 else NEVER
