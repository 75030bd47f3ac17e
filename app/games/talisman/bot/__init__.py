"""A rival."""

from collections.abc import Sequence

from app.engine.offers import Offer
from app.engine.phrases import Seat
from app.games.talisman.view import View


def choose(view: View, seat: Seat, offers: Sequence[Offer]) -> Offer | None:
    side_menus = ("Spells", "Cards")
    own = [offer for offer in offers if offer.menu not in side_menus]
    return next(
        (offer for offer in own if offer.likeliest), own[view.serial % len(own)] if own else None
    )
