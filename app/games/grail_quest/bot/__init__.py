"""The computer player."""

from collections.abc import Sequence

from app.engine.offers import Offer
from app.engine.phrases import Seat
from app.games.grail_quest.rules.companions import Dismiss
from app.games.grail_quest.view import View


def choose(view: View, seat: Seat, offers: Sequence[Offer]) -> Offer | None:
    """The likeliest offer, or else the first. It never sends a companion away."""
    wanted = [offer for offer in offers if not isinstance(offer.step, Dismiss)]
    return max(wanted, key=lambda offer: offer.likeliest, default=None)
