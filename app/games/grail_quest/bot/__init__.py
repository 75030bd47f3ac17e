"""A rival, and the Hint. It scores each offer from its own seat's view, and takes the best."""

from collections.abc import Sequence

from app.engine.offers import Offer
from app.engine.seats import Seat
from app.games.grail_quest.bot import acting, fighting, growing, moving, powers, trading, transport
from app.games.grail_quest.bot.outlook import Outlook
from app.games.grail_quest.bot.scoring import score
from app.games.grail_quest.rules.common import MORE
from app.games.grail_quest.view import View

SCORERS = (acting, fighting, growing, moving, powers, trading, transport)
"""Each registers its scorers when it is imported."""


def choose(view: View, seat: Seat, offers: Sequence[Offer]) -> Offer | None:
    # A seat that is not waited for may still dismiss a companion, or withdraw a sale.
    if all(offer.menu == MORE and not offer.target for offer in offers):
        return None
    outlook = Outlook(view, view.heroes[seat])
    return max(offers, key=lambda offer: (score(offer.step, outlook), offer.likeliest))
