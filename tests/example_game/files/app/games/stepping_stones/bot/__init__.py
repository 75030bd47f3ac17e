"""It never prods, and hops as far as it dares."""

from collections.abc import Callable, Sequence
from typing import Any

from app.engine.bots import StepTable
from app.engine.offers import Offer
from app.engine.seats import Seat
from app.games.stepping_stones.rules.turn import Hop, Prod
from app.games.stepping_stones.view import View


def _hop(step: Hop, view: View) -> float:
    return -1 if step.to == view.loose else step.to


SCORERS = StepTable[Callable[[Any, View], float]](
    {Hop: _hop, Prod: lambda step, view: -1}, otherwise=lambda step, view: 0
)


def choose(view: View, seat: Seat, offers: Sequence[Offer]) -> Offer | None:
    return max(offers, key=lambda offer: SCORERS.for_step(offer.step)(offer.step, view))
