"""It never prods, and hops as far as it dares."""

from collections.abc import Sequence

from app.engine.offers import Offer
from app.engine.seats import Seat
from app.games.stepping_stones.rules.turn import Hop
from app.games.stepping_stones.view import View


def choose(view: View, seat: Seat, offers: Sequence[Offer]) -> Offer | None:
    safe = [each for each in offers if isinstance(each.step, Hop) and each.step.to != view.loose]
    return safe[-1] if safe else offers[0]
