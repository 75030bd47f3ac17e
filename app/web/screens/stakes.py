"""The stakes of a seat's offers in words, for the table and the API."""

import logging
from collections.abc import Mapping

from app.engine.match import AnyMatch
from app.engine.odds import percent
from app.engine.seats import Seat
from app.engine.stakes import Stake
from app.text.messages import Text, say

logger = logging.getLogger(__name__)


def stakes_for(match: AnyMatch, seats: frozenset[Seat]) -> Mapping[str, Stake]:
    """By action id. A safe action has none."""
    try:
        return match.stakes(seats)
    except Exception:
        # A faulty rule on a path that nobody has taken must not stop the game.
        logger.exception("No stakes for move %d of %s", match.move, match.game.id)
        return {}


def warning(stake: Stake) -> Text:
    if stake.death <= stake.loss:
        return _of_losing(stake)
    if not stake.loss:
        return _of_dying(stake)
    return say("{death}. {loss}", death=_of_dying(stake), loss=_of_losing(stake))


def _of_dying(stake: Stake) -> Text:
    if stake.death == 1:
        return say("This kills you") if stake.exact else say("Almost certain to die")
    if stake.exact:
        return say("{odds} chance to die", odds=percent(stake.death))
    return say("About {odds} chance to die", odds=percent(stake.death))


def _of_losing(stake: Stake) -> Text:
    if stake.loss == 1:
        return say("This loses the game") if stake.exact else say("Almost certain to lose the game")
    if stake.exact:
        return say("{odds} chance to lose the game", odds=percent(stake.loss))
    return say("About {odds} chance to lose the game", odds=percent(stake.loss))
