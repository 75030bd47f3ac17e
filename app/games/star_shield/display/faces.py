"""The faces of creatures, things and events, for cards and the rules' reference."""

from typing import NamedTuple

from app.games.star_shield.data.creatures import (
    CREATURES,
    WEAKENED_BELOW,
    CreatureKind,
    DieKind,
    FoeDice,
)
from app.games.star_shield.data.events import EVENTS
from app.games.star_shield.data.figures import ALPHA, FARMER, KEN_DORR, MERRIK, WITCH
from app.games.star_shield.data.stories import STORIES
from app.games.star_shield.data.things import (
    BREW_PRICE,
    GIFTS,
    PRICE,
    WARES,
    Slot,
    Thing,
    gold,
)
from app.games.star_shield.data.threats import ThreatKind
from app.text.messages import Term, Text, any_of, plural, say

_SLOTS = {
    Slot.SMALL: say("Small slot"),
    Slot.LARGE: say("Large slot"),
    Slot.HELM: say("Helm slot"),
    Slot.NONE: say("No slot"),
}

_DRAWN = {
    CreatureKind.GOR.term.icon: "gor",
    FARMER.icon: "farmer",
    WITCH.icon: "witch",
    ALPHA.icon: "alpha-wolf",
    MERRIK.icon: "merrik",
    KEN_DORR.icon: "ken-dorr",
    STORIES["tower"].icon: "tower-skral",
    **{kind.term.icon: kind.value for kind in ThreatKind},
}
FIGURES = {icon: f"art/star-shield/figures.svg#{name}-card" for icon, name in _DRAWN.items()}
"""By icon: the drawing that a card shows in its place."""


class Entry(NamedTuple):
    term: Term
    text: Text
    tags: tuple[Text, ...] = ()


class Chapter(NamedTuple):
    title: Text
    entries: tuple[Entry, ...]


def dice_in_words(dice: FoeDice) -> Text:
    if dice.kind is DieKind.BLACK:
        fresh = plural("{n} black die", "{n} black dice", dice.fresh)
    else:
        fresh = plural("{n} red die", "{n} red dice", dice.fresh)
    if dice.weakened == dice.fresh:
        return fresh
    return say(
        "{dice} ({fewer} below {limit} willpower)",
        dice=fresh,
        fewer=dice.weakened,
        limit=WEAKENED_BELOW,
    )


def _creature(kind: CreatureKind) -> Entry:
    card = CREATURES[kind]
    text = say(
        "Strength {strength}, willpower {willpower}, {dice}.",
        strength=card.strength,
        willpower=card.willpower,
        dice=dice_in_words(card.dice),
    )
    return Entry(kind.term, text, (say("Reward {reward}", reward=card.reward),))


def _thing(thing: Thing) -> Entry:
    token = thing.token
    tags: list[Text] = [_SLOTS[token.slot]]
    if thing in WARES:
        tags.append(gold(PRICE).name)
    if thing is Thing.BREW:
        tags.append(say("{prices} gold for 2, 3 or 4 heroes", prices=any_of(BREW_PRICE)))
    if token.stock:
        tags.append(say("{count} in all", count=token.stock))
    return Entry(thing.term, token.about, tuple(tags))


def _event(number: int) -> Entry:
    card = EVENTS[number]
    blocking = (say("A shield can block it"),) if card.blockable else ()
    return Entry(card.term, card.text, (say("Event {number}", number=number), *blocking))


_ARTICLES = (*WARES, Thing.BREW)
_FINDS = tuple(thing for thing in Thing if thing not in (*_ARTICLES, *GIFTS))

CATALOGUE = (
    Chapter(say("Creatures"), tuple(map(_creature, CreatureKind))),
    Chapter(say("Articles"), tuple(map(_thing, _ARTICLES))),
    Chapter(say("Gifts of the Andori"), tuple(map(_thing, GIFTS))),
    Chapter(say("Things to find"), tuple(map(_thing, _FINDS))),
    Chapter(say("Events"), tuple(map(_event, sorted(EVENTS)))),
)
