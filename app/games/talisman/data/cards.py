"""TA-2: the Adventure deck and the open stocks."""

from collections.abc import Iterable

from app.games.talisman.data.base_cards import BASE_CARDS
from app.games.talisman.data.effects import Shop
from app.games.talisman.data.reaper_cards import REAPER_CARDS
from app.games.talisman.data.sites import Site
from app.text.messages import Message, Text, commas, say

CARDS = {card.id: card for card in (*REAPER_CARDS, *BASE_CARDS)}

PURCHASES = {
    "armour": 4,
    "axe": 4,
    "helmet": 4,
    "shield": 4,
    "sword": 3,
    "water-bottle": 4,
    "mule": 4,
    "raft": 1,
}
TALISMAN_CARD = "talisman"
TALISMANS = 4

UNFRIENDLY = (
    "hag",
    "witch",
    "poltergeist",
    "imp",
    "raiders",
    "patrol",
    "horse-thief",
    "outlaw",
    "leper",
    "dryad",
    "jester",
)
UNFRIENDLY_SITES = (Site.BLACK_KNIGHT,)
"""TA-71: these two list who may be evaded under the option `evade_unfriendly`."""


def adventure_deck(with_reaper: bool) -> list[str]:
    cards = (*BASE_CARDS, *REAPER_CARDS) if with_reaper else BASE_CARDS
    return [card.id for card in cards for _ in range(card.copies)]


def names_of(type_ids: Iterable[str]) -> list[Message]:
    return [CARDS[type_id].name for type_id in type_ids]


def price_list(shop: Shop) -> Text:
    return commas(
        say("{card} {price}", card=CARDS[ware].name, price=price) for ware, price in shop.prices
    )
