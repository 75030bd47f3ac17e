"""SS-75 to SS-80: the threats. The figures are ours, apart from the catapult's space."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from app.games.star_shield.data.board import BRIDGES, Space
from app.games.star_shield.data.scaling import ByHeroes
from app.games.star_shield.data.stories import STORIES
from app.text.messages import Term, Text, noun


class ThreatKind(StrEnum):
    """In the order of the die that picks one."""

    SIEGE_TOWER = "siege-tower"
    KRAHDER = "krahder"
    CATAPULT = "catapult"
    DARK_TEMPLE = "dark-temple"
    FIRE_SPIRIT = "fire-spirit"
    IRLOK = "irlok"

    @property
    def term(self) -> Term:
        return STORIES[self].term


@dataclass(frozen=True)
class Part:
    """One battle."""

    id: str
    name: Text
    strength: ByHeroes[int]
    willpower: int


@dataclass(frozen=True)
class ThreatCard:
    space: Space
    parts: tuple[Part, ...]


THREATS = {
    ThreatKind.SIEGE_TOWER: ThreatCard(
        84, (Part("siege-tower", noun("siege tower"), ByHeroes(25, 38, 49), 12),)
    ),
    ThreatKind.KRAHDER: ThreatCard(
        37, (Part("krahder", noun("krahder"), ByHeroes(27, 40, 51), 12),)
    ),
    ThreatKind.CATAPULT: ThreatCard(
        17,
        (
            Part("first-troll", noun("catapult's first troll"), ByHeroes(19, 27, 37), 12),
            Part("second-troll", noun("catapult's second troll"), ByHeroes(30, 41, 56), 12),
        ),
    ),
    ThreatKind.DARK_TEMPLE: ThreatCard(
        33,
        (
            Part("temple-dome", noun("temple's dome"), ByHeroes(20, 28, 35), 6),
            Part("temple-centre", noun("temple's centre"), ByHeroes(24, 33, 41), 6),
            Part("temple-base", noun("temple's base"), ByHeroes(31, 43, 54), 6),
        ),
    ),
    ThreatKind.FIRE_SPIRIT: ThreatCard(
        29, (Part("fire-spirit", noun("fire spirit"), ByHeroes(32, 46, 52), 10),)
    ),
    ThreatKind.IRLOK: ThreatCard(
        BRIDGES[0][0], (Part("water-monster", noun("water monster"), ByHeroes(31, 48, 59), 14),)
    ),
}

GENTLE_SHARE = Fraction(2, 3)
"""Of each strength above, in a gentle game."""

KRAHDER_STEPS = 2
RUBBLE = (2, 5, 5, 6, 7, 7, 8, 8)
FATAL_DAMAGE = 24
FIRE_TOKENS = 8
FIRE_TENS = 10
FIRE_LOSS = 4
