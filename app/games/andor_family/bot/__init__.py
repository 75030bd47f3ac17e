"""A teammate. It keeps nothing between calls, so it also serves as the hint for people.

`jobs` lists what the tasks still need, and `plan` shares that out among the heroes. `moving`
heads for the hero's next stop, by way of whatever `worth` says is worth the detour.
"""

from collections.abc import Sequence

from app.engine.offers import Offer
from app.engine.phrases import Seat
from app.games.andor_family.bot import acting, looking, moving, trading
from app.games.andor_family.rules import fog, mine, movement, trade
from app.games.andor_family.view import View


def choose(view: View, seat: Seat, offers: Sequence[Offer]) -> Offer | None:
    # A bot is not told which decision is pending, but each has a step that gives it away.
    steps = {type(offer.step) for offer in offers}
    if trade.AcceptTrade in steps:
        return trading.answer(view, offers)
    if seat != view.active or trade.TradeLapses in steps:
        return None
    if trade.DropTrade in steps:
        return trading.draft(view, offers)
    if fog.LookThroughTelescope in steps:
        return looking.aim_telescope(view, offers)
    if mine.FalconLooks in steps:
        return looking.send_falcon(view, offers)
    if movement.Walk in steps:
        return moving.move(view, offers)
    return acting.act(view, offers)
