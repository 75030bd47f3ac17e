"""SS-43: what lies under the fog."""

from collections import Counter
from enum import StrEnum

from app.text.messages import Term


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
    Fog.EVENT: Term("an event", "card-draw"),
    Fog.GOLD: Term("1 gold", "two-coins", "gold"),
    Fog.GOR: Term("a gor", "goblin-head", "gor"),
    Fog.STRENGTH: Term("1 strength", "biceps", "strength"),
    Fog.TWO_WILLPOWER: Term("2 willpower", "hearts", "willpower"),
    Fog.THREE_WILLPOWER: Term("3 willpower", "hearts", "willpower"),
    Fog.WINESKIN: Term("a wineskin", "waterskin"),
    Fog.WITCH: Term("the witch", "witch-face"),
}
