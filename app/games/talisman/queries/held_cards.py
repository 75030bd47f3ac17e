"""TA-32 to TA-34: where a card is, and what may be done with it."""

from app.games.talisman.data.reaper_cards import HORSES
from app.games.talisman.data.terms import Asset, Power
from app.games.talisman.queries import powers
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Card, Character


def space_of(state: State, card: Card) -> str | None:
    return next((space for space, pile in state.lying.items() for it in pile if it is card), None)


def given_up_freely(character: Character) -> list[Card]:
    """TA-33: the Followers that may be dropped, spent or delivered."""
    return [card for card in character.followers if not card.type.forced]


def can_pick_up(state: State, character: Character, card: Card) -> bool:
    if not (card.is_object or card.is_follower) or card.id in state.turn.dropped:
        return False
    cost = card.type.cost
    affordable = cost is None or (character.gold if cost is Asset.GOLD else character.life) > 0
    return affordable and powers.may_hold(state, character, card)


def best_armour(state: State, character: Character) -> Card | None:
    if powers.has(state, character, Power.NO_ARMOUR):
        return None
    armour = [card for card in powers.working(state, character) if card.type.traits.save]
    return min(armour, key=lambda card: card.type.traits.save or 0, default=None)


def horses(character: Character) -> list[Card]:
    return [card for card in character.followers if card.type_id in HORSES]
