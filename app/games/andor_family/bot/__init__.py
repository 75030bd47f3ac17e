"""A teammate. It keeps nothing between calls, so it also serves as the hint for people.

`jobs` lists what the tasks still need, and `plan` shares that out among the heroes. `moving`
heads for the hero's next stop, by way of whatever `worth` says is worth the detour.
"""

from collections.abc import Sequence

from app.engine.bots import OfferIndex
from app.engine.offers import Offer
from app.engine.seats import Seat
from app.engine.trading import Withdraw
from app.games.andor_family.bot import acting, looking, moving, trading
from app.games.andor_family.rules import fog, mine, movement, trade
from app.games.andor_family.view import View


def choose(view: View, seat: Seat, offers: Sequence[Offer]) -> Offer | None:
    menu = OfferIndex(offers)
    if trade.AcceptTrade in menu:
        return trading.answer(view, menu)
    if seat != view.active or Withdraw in menu:
        return None
    if trade.DropTrade in menu:
        return trading.draft(view, menu)
    if fog.LookThroughTelescope in menu:
        return looking.aim_telescope(view, menu)
    if mine.FalconLooks in menu:
        return looking.send_falcon(view, menu)
    if movement.Walk in menu:
        return moving.move(view, menu)
    return acting.act(view, offers)
