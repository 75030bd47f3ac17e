"""The stakes of a seat's offers in words, for the table and the API."""

import logging
from collections.abc import Mapping
from fractions import Fraction

from app.engine.match import AnyMatch
from app.engine.odds import percent
from app.engine.phrases import Seat
from app.engine.stakes import Stake

logger = logging.getLogger(__name__)


def warnings_for(match: AnyMatch, seats: frozenset[Seat]) -> Mapping[str, str]:
    """By action id. A safe action has none."""
    try:
        stakes = match.stakes(seats)
    except Exception:
        # A faulty rule on a path that nobody has taken must not stop the game.
        logger.exception("No stakes for move %d of %s", match.move, match.game.id)
        return {}
    return {action_id: warning(stake) for action_id, stake in stakes.items()}


def warning(stake: Stake) -> str:
    parts = []
    if stake.death > stake.loss:
        parts.append(_risk(stake.death, stake.exact, "to die", "this kills you"))
    if stake.loss:
        parts.append(_risk(stake.loss, stake.exact, "to lose the game", "this loses the game"))
    return ". ".join(part.capitalize() for part in parts)


def is_certain(warned: str) -> bool:
    """Whether any part of a warning leaves no chance."""
    return bool(warned) and any(" chance " not in part for part in warned.split(". "))


def _risk(odds: Fraction, exact: bool, possible: str, certain: str) -> str:
    if odds == 1:
        return certain if exact else f"almost certain {possible}"
    return f"{'' if exact else 'about '}{percent(odds)} chance {possible}"
