"""The reference that follows the rules: creatures, things and events."""

from typing import NamedTuple

from app.games.star_shield.data.creatures import CREATURES, WEAKENED_BELOW, CreatureKind, FoeDice
from app.games.star_shield.data.events import EVENTS
from app.games.star_shield.data.things import (
    BREW_PRICE,
    GIFTS,
    PRICE,
    WARES,
    Slot,
    Thing,
)
from app.text.messages import Term, counted


class Entry(NamedTuple):
    term: Term
    text: str
    tags: tuple[str, ...] = ()


class Chapter(NamedTuple):
    title: str
    entries: tuple[Entry, ...]


def dice_in_words(dice: FoeDice) -> str:
    fresh = counted(dice.fresh, f"{dice.kind} die", f"{dice.kind} dice")
    if dice.weakened == dice.fresh:
        return fresh
    return f"{fresh} ({dice.weakened} below {WEAKENED_BELOW} willpower)"


def _creature(kind: CreatureKind) -> Entry:
    card = CREATURES[kind]
    text = f"Strength {card.strength}, willpower {card.willpower}, {dice_in_words(card.dice)}."
    return Entry(kind.term, text, (f"Reward {card.reward}",))


def _thing(thing: Thing) -> Entry:
    token = thing.token
    tags = ["No slot" if token.slot is Slot.NONE else f"{token.slot.capitalize()} slot"]
    if thing in WARES:
        tags.append(f"{PRICE} gold")
    if thing is Thing.BREW:
        tags.append("{}, {} or {} gold for 2, 3 or 4 heroes".format(*BREW_PRICE))
    if token.stock:
        tags.append(f"{token.stock} in all")
    return Entry(thing.term, token.about, tuple(tags))


def _event(number: int) -> Entry:
    card = EVENTS[number]
    blocking = ("A shield can block it",) if card.blockable else ()
    return Entry(card.term, card.text, (f"Event {number}", *blocking))


_ARTICLES = (*WARES, Thing.BREW)
_FINDS = tuple(thing for thing in Thing if thing not in (*_ARTICLES, *GIFTS))

CATALOGUE = (
    Chapter("Creatures", tuple(map(_creature, CreatureKind))),
    Chapter("Articles", tuple(map(_thing, _ARTICLES))),
    Chapter("Gifts of the Andori", tuple(map(_thing, GIFTS))),
    Chapter("Things to find", tuple(map(_thing, _FINDS))),
    Chapter("Events", tuple(map(_event, sorted(EVENTS)))),
)
