"""SS-43: what lies under the fog."""

from collections import Counter
from enum import StrEnum

from app.games.star_shield.data import things
from app.text.messages import Term, noun


class Fog(StrEnum):
    EVENT = "event"
    GOLD = "gold"
    GOR = "gor"
    STRENGTH = "strength"
    TWO_WILLPOWER = "two-willpower"
    THREE_WILLPOWER = "three-willpower"
    WINESKIN = "wineskin"
    WITCH = "witch"

    @property
    def term(self) -> Term:
        return _TERMS[self]


FOG_TOKENS = tuple(
    Counter(dict.fromkeys(Fog, 1) | {Fog.EVENT: 5, Fog.GOLD: 3, Fog.GOR: 2}).elements()
)

_TERMS = {
    Fog.EVENT: Term(noun("an event"), "card-draw"),
    Fog.GOLD: things.gold(1),
    Fog.GOR: Term(noun("a gor"), "goblin-head", "gor"),
    Fog.STRENGTH: things.strength(1),
    Fog.TWO_WILLPOWER: things.willpower(2),
    Fog.THREE_WILLPOWER: things.willpower(3),
    Fog.WINESKIN: Term(noun("a wineskin"), "waterskin"),
    Fog.WITCH: Term(noun("the witch"), "witch-face"),
}
