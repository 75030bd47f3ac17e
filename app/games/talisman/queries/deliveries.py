"""TA-63: what a character could hand to the Warlock."""

from app.games.talisman.data.board import is_inner
from app.games.talisman.data.cards import TALISMAN_CARD
from app.games.talisman.data.quests import PRICES, QUEST_TROPHIES, TROPHIES, Quest
from app.games.talisman.queries import assets, held_cards, trophies
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Card, Character


def is_able(character: Character) -> bool:
    return (
        character.alive
        and character.has_played
        and not character.toad
        and not is_inner(character.space)
    )


def deliverable(character: Character) -> list[Card]:
    if character.quest is Quest.FOLLOWER:
        return held_cards.given_up_freely(character)
    return (
        [card for card in character.objects if card.is_magic]
        if character.quest is Quest.MAGIC_OBJECT
        else []
    )


def must_deliver_a_card(character: Character) -> bool:
    """A Talisman is delivered only by choice."""
    return any(card.type_id != TALISMAN_CARD for card in deliverable(character))


def is_due(state: State, character: Character) -> bool:
    """Whether the character must complete their quest now."""
    quest = character.quest
    if quest is None or not is_able(character):
        return False
    if character.deed_done or must_deliver_a_card(character):
        return True
    if quest in PRICES:
        asset, price = PRICES[quest]
        return assets.amount_of(state, character, asset) >= price
    if quest in TROPHIES:
        return trophies.worth(character.trophies, TROPHIES[quest]) >= QUEST_TROPHIES
    return quest is Quest.SPELL and bool(state.hands[character.seat])
