"""AF-16, AF-32: which face-down token to look at."""

from collections.abc import Sequence

from app.engine.offers import Offer
from app.games.andor_family.bot import falcon, supplies
from app.games.andor_family.bot.distances import steps_to
from app.games.andor_family.rules import fog, mine
from app.games.andor_family.view import View


def aim_telescope(view: View, offers: Sequence[Offer]) -> Offer:
    """At the fog that would be lifted next, where a dragon can still be avoided."""
    looks = {
        offer.step.seen[-1]: offer
        for offer in offers
        if isinstance(offer.step, fog.LookThroughTelescope)
    }
    in_the_way = falcon.fog_in_the_way(view)
    unknown = supplies.unknown_fog(view)

    def rank(space: str) -> tuple[bool, bool, int]:
        return space not in unknown, space not in in_the_way, steps_to(view.hero, space)

    return looks[min(looks, key=rank)]


def send_falcon(view: View, offers: Sequence[Offer]) -> Offer:
    """Only this seat will know the token, so it picks the one that it would search next."""
    looks = {
        offer.step.space: offer for offer in offers if isinstance(offer.step, mine.FalconLooks)
    }
    taken = {hero.space for hero in view.heroes}
    return looks[min(looks, key=lambda space: (space in taken, steps_to(view.hero, space)))]
