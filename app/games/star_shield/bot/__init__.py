"""The bot."""

from collections.abc import Sequence

from app.engine.offers import Offer
from app.engine.phrases import Seat
from app.games.star_shield.view import View


def choose(view: View, seat: Seat, offers: Sequence[Offer]) -> Offer | None:
    asked = [offer for offer in offers if not offer.ask_again or offer.likeliest]
    return max(asked, key=lambda offer: offer.likeliest, default=None)
