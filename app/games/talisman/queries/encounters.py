"""TA-22 to TA-24: which cards are to be drawn and met on a space."""

from app.games.talisman.data.board import SPACES, region_of
from app.games.talisman.data.card_types import THINGS
from app.games.talisman.data.terms import Asset, Kind, Power
from app.games.talisman.queries import powers
from app.games.talisman.state import Public, State
from app.games.talisman.state.pieces import Card, Character


def adding_to_the_draw(public: Public, character: Character) -> list[str]:
    """The ids of the cards that each add one."""
    type_ids = []
    if powers.has(public, character, Power.DRAW_MORE):
        type_ids = [card.type_id for card in powers.cards_with(public, character, Power.DRAW_MORE)]
    if public.event_in_force("prophesy"):
        type_ids.append("prophesy")
    return type_ids


def cards_due(public: Public, character: Character, space: str) -> int:
    return 0 if public.turn.visit.again else cards_wanted(public, character, space)


def cards_wanted(public: Public, character: Character, space: str) -> int:
    """On a first visit in this turn."""
    if not SPACES[space].draw:
        return 0
    wanted = SPACES[space].draw + len(adding_to_the_draw(public, character))
    there = len(public.cards_on(space)) + sum(lasting.space == space for lasting in public.lasting)
    return max(wanted - there, 0)


def just_drawn(public: Public) -> list[Card]:
    return [
        card
        for card in public.cards_on(public.character.space)
        if card.id in public.turn.visit.drawn
    ]


def is_optional_thing(card: Card) -> bool:
    return card.type.number == THINGS and not (card.type.forced or card.type.gold)


def still_to_meet(state: State) -> list[Card]:
    """In TA-23's order."""
    turn = state.turn
    cards = [
        card
        for card in state.cards_on(state.character.space)
        if card.id
        not in (*turn.dropped, *turn.evaded, *(turn.fought if card.is_enemy else turn.met))
        and card.started_by is None
        and not (turn.visit.things_left and is_optional_thing(card))
    ]
    return sorted(cards, key=lambda card: card.type.number)


def stat_of(state: State, card: Card) -> Asset | None:
    if card.type.strength and card.type.craft:
        return state.turn.stats.get(card.type_id)
    return Asset.STRENGTH if card.type.strength else Asset.CRAFT


def far_spirits(state: State, character: Character) -> list[Card]:
    """Those on the other spaces of the character's Region."""
    here = character.space
    return [
        card
        for space, card in state.board_cards()
        if space != here and region_of(space) is region_of(here) and card.type.kind is Kind.SPIRIT
    ]
