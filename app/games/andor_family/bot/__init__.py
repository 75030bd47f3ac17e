"""A teammate."""

from collections.abc import Sequence

from app.engine.offers import Offer
from app.engine.phrases import Seat
from app.games.andor_family.view import View


def choose(view: View, seat: Seat, offers: Sequence[Offer]) -> Offer | None:
    return next((offer for offer in offers if offer.likeliest), offers[0])
