"""TA-28, TA-32, TA-44: what a character is and can do, with all that they hold."""

from operator import attrgetter

from app.games.talisman.data.board import GLADE, SPACES
from app.games.talisman.data.card_types import Traits
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.characters import CHARACTERS
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Asset, Power
from app.games.talisman.state import Public
from app.games.talisman.state.pieces import Bond, Card, Character

OBJECT_LIMIT = 4

_TRAITS = [
    *((type_id, card.traits) for type_id, card in CARDS.items()),
    *((type_id, character.traits) for type_id, character in CHARACTERS.items()),
]
_SOURCES = {
    power: frozenset(type_id for type_id, traits in _TRAITS if power in traits.powers)
    for power in Power
}
"""The cards and characters that give each power."""
_type_id = attrgetter("type_id")
_ADDED = {
    Asset.STRENGTH: {key: traits.strength for key, traits in _TRAITS if traits.strength},
    Asset.CRAFT: {key: traits.craft for key, traits in _TRAITS if traits.craft},
}
_CARRIED = {key: traits.carry for key, traits in _TRAITS if traits.carry}
_EXPOSED = (
    frozenset(key for key, card in CARDS.items() if card.kind.is_object) - _SOURCES[Power.POUCH]
)


def magic_fails(public: Public, character: Character) -> bool:
    if character.space == GLADE:
        return True
    return bool(public.lasting and public.in_force(Spell.DESTROY_MAGIC))


def working(public: Public, character: Character) -> list[Card]:
    """The held cards that have their effect just now."""
    cards = [card for card in character.cards if card.bond is None or card.bond is Bond.FOLLOWER]
    if cards and magic_fails(public, character):
        return [card for card in cards if not card.is_magic]
    return cards


def traits(public: Public, character: Character) -> list[Traits]:
    if character.toad or not character.alive:
        return []
    held = [CARDS[card.type_id].traits for card in working(public, character)]
    return [character.type.traits, *held]


def count(public: Public, character: Character, power: Power) -> int:
    if character.toad or not character.alive:
        return 0
    return (power in character.type.traits.powers) + len(cards_with(public, character, power))


def has(public: Public, character: Character, power: Power) -> bool:
    # The rules ask this dozens of times in a move, and the ids alone nearly always say no.
    sources = _SOURCES[power]
    if character.type_id not in sources and sources.isdisjoint(map(_type_id, character.cards)):
        return False
    return count(public, character, power) > 0


def cards_with(public: Public, character: Character, power: Power) -> list[Card]:
    if _SOURCES[power].isdisjoint(map(_type_id, character.cards)):
        return []
    return [card for card in working(public, character) if power in card.type.traits.powers]


def has_talisman(character: Character) -> bool:
    """It works even where other Magic Objects do not."""
    return any(Power.TALISMAN in card.type.traits.powers for card in character.cards)


def value(character: Character, stat: Asset) -> int:
    return 1 if character.toad else character.type.value(stat)


def stat(public: Public, character: Character, which: Asset) -> int:
    total = value(character, which) + character.counters(which)
    total += _added_up(public, character, _ADDED[which])
    return total + character.potion if which is Asset.STRENGTH else total


def _added_up(public: Public, character: Character, amounts: dict[str, int]) -> int:
    """What the character and their working cards give, by `type_id`. Few give anything."""
    if character.toad or not character.alive:
        return 0
    total = amounts.get(character.type_id, 0)
    if not amounts.keys().isdisjoint(map(_type_id, character.cards)):
        total += sum([amounts.get(card.type_id, 0) for card in working(public, character)])
    return total


def spell_limit(public: Public, character: Character) -> int:
    craft = stat(public, character, Asset.CRAFT)
    return 3 if craft >= 6 else 2 if craft >= 4 else 1 if craft == 3 else 0


def object_limit(public: Public, character: Character) -> int:
    return OBJECT_LIMIT + _added_up(public, character, _CARRIED)


def exposed(character: Character) -> list[Card]:
    """The Objects that count to the limit and can be taken: all but the Pouch and its content."""
    return [card for card in character.cards if card.type_id in _EXPOSED and not card.pouched]


def is_overloaded(public: Public, character: Character) -> bool:
    if len(character.cards) <= OBJECT_LIMIT:
        return False
    carried = len(exposed(character))
    return carried > OBJECT_LIMIT and carried > object_limit(public, character)


def may_hold(public: Public, character: Character, card: Card) -> bool:
    """TA-34, TA-50."""
    if character.toad or card.type.barred is character.alignment:
        return False
    return not (card.is_follower and has(public, character, Power.NO_FOLLOWERS))


def takeable(public: Public, taker: Character, cards: list[Card]) -> list[Card]:
    """TA-34: those that may be taken from another character. A Toad's stay on the space."""
    return [card for card in cards if taker.toad or may_hold(public, taker, card)]


def is_slowed(public: Public, character: Character) -> bool:
    """TA-16."""
    if character.toad or character.slow_turns or public.event_in_force("blizzard"):
        return True
    return has(public, character, Power.SLOW)


def may_evade(public: Public, character: Character) -> bool:
    """Anything, here and now."""
    hidden = (*public.in_force(Spell.INVISIBILITY), *public.in_force(Spell.CLOAK_OF_SHADOWS))
    if any(lasting.seat == character.seat for lasting in hidden):
        return True
    here = SPACES[character.space].site
    return any(here in source.evades_in for source in traits(public, character))


def is_barred(public: Public, space: str) -> bool:
    return any(barrier.space == space for barrier in public.in_force(Spell.BARRIER))
