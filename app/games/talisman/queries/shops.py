"""What a character can buy."""

from app.games.talisman.data import effects as fx
from app.games.talisman.queries import powers
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Card, Character


def on_sale(state: State, character: Character, name: str) -> bool:
    return state.stock[name] > 0 and powers.may_hold(state, character, Card(0, name))


def wares(state: State, character: Character, shop: fx.Shop) -> dict[str, int]:
    """What this character can buy there, with its price."""
    return {
        name: price
        for name, price in shop.prices
        if price <= character.gold and on_sale(state, character, name)
    }
