"""TA-2: the Adventure deck and the open stocks."""

from app.games.talisman.data.base_cards import BASE_CARDS
from app.games.talisman.data.reaper_cards import REAPER_CARDS

CARDS = {card.name: card for card in (*REAPER_CARDS, *BASE_CARDS)}

PURCHASES = {
    "Armour": 4,
    "Axe": 4,
    "Helmet": 4,
    "Shield": 4,
    "Sword": 3,
    "Water Bottle": 4,
    "Mule": 4,
    "Raft": 1,
}
TALISMAN_CARD = "Talisman"
TALISMANS = 4

UNFRIENDLY = (
    "Black Knight",
    "Hag",
    "Witch",
    "Poltergeist",
    "Imp",
    "Raiders",
    "Patrol",
    "Horse Thief",
    "Outlaw",
    "Leper",
    "Dryad",
    "Jester",
)
"""TA-71: who may be evaded under the option `evade_unfriendly`."""


def adventure_deck(with_reaper: bool) -> list[str]:
    cards = (*BASE_CARDS, *REAPER_CARDS) if with_reaper else BASE_CARDS
    return [card.name for card in cards for _ in range(card.copies)]
