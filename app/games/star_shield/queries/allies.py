"""SS-44, SS-84: where the prince and the tamed wolves are, and what they add."""

import math
from collections.abc import Mapping

from app.games.star_shield.data.board import Route, Space
from app.games.star_shield.data.figures import ALLY_STEPS_IN_AN_HOUR, PRINCES_STRENGTH
from app.games.star_shield.state import Public

PRINCE_PIECE = "prince"


def positions(public: Public) -> Mapping[str, Space]:
    """Of each piece that fights for the heroes."""
    if public.star is None and public.prince is not None:
        return {PRINCE_PIECE: public.prince}
    return {wolf.piece: wolf.space for wolf in public.pack.tamed}


def strength_on(public: Public, spaces: tuple[Space, ...]) -> int:
    each = public.pack.strength or PRINCES_STRENGTH
    return each * sum(space in spaces for space in positions(public).values())


def hours_for(route: Route) -> int:
    return math.ceil((len(route) - 1) / ALLY_STEPS_IN_AN_HOUR)
