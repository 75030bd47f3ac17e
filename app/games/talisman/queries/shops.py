"""What a character can buy."""

from app.games.talisman.data import effects as fx
from app.games.talisman.queries import powers
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Card, Character


def on_sale(state: State, character: Character, type_id: str) -> bool:
    return state.stock[type_id] > 0 and powers.may_hold(state, character, Card(0, type_id))


def wares(state: State, character: Character, shop: fx.Shop) -> dict[str, int]:
    """What this character can buy there, with its price."""
    return {
        type_id: price
        for type_id, price in shop.prices
        if price <= character.gold and on_sale(state, character, type_id)
    }
