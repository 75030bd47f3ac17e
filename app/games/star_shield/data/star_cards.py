"""SS-59 to SS-61, SS-81, SS-86 to SS-88: the Star Shield's legend cards. The figures are ours."""

from dataclasses import dataclass
from enum import StrEnum

from app.games.star_shield.data.board import CASTLE, MINE, TAVERN, TREE_OF_SONGS, Space
from app.games.star_shield.data.creatures import Spawn, spawns
from app.games.star_shield.data.scaling import ByHeroes


@dataclass(frozen=True)
class Opening:
    start: Space | None
    """None puts each hero on the space of their rank."""
    creatures: tuple[Spawn, ...]
    farmers: tuple[Space, ...]


OPENINGS = {
    1: Opening(None, spawns(gor=(9, 20, 26, 49), skral=(29,), troll=(65,)), (24, 36)),
    2: Opening(TAVERN, spawns(gor=(10, 21, 31, 32), skral=(51,), troll=(41,)), (24, 28)),
    3: Opening(CASTLE, spawns(gor=(12, 22, 28, 50), skral=(27,), troll=(44,)), (32, 36)),
    4: Opening(TREE_OF_SONGS, spawns(gor=(16, 25, 29, 47), skral=(34,), troll=(37,)), (32, 36)),
    5: Opening(MINE, spawns(gor=(18, 24, 38, 52), skral=(42,), troll=(33,)), (32, 40)),
}

EXTRA_STRENGTH = ByHeroes(2, 3, 4)
GOLD = ByHeroes(2, 2, 2)
WINESKINS = 1
GIFTS_TAKEN = ByHeroes(3, 3, 4)
MOST_GIFTS_FOR_ONE = 3

AT_C = spawns(gor=(31,), skral=(53,))
AT_E = spawns(gor=(36,), skral=(48,), wardrak=(63,))

FIRST_GAME_WOLF_LETTER = "B"
ALPHA_SPACE = ByHeroes(66, 68, 70)
WOLF_SPACES = (60, 62)


class Search(StrEnum):
    """The four G cards."""

    MERRIK = "merrik"
    KEN_DORR = "ken-dorr"
    KEY = "key"
    RUNES = "runes"


AT_G = {
    Search.MERRIK: spawns(gor=(49,), wardrak=(41,)),
    Search.KEN_DORR: spawns(gor=(56,), wardrak=(26,)),
    Search.KEY: spawns(gor=(27,), skral=(30, 52)),
    Search.RUNES: spawns(gor=(35,), skral=(39,), troll=(55,)),
}

MERRIK_SPACE, MERRIK_GOLD, MERRIK_WILLPOWER = 43, 2, 4
KEN_DORR_SPACE, KEN_DORR_STRENGTH, KEN_DORR_WILLPOWER = 23, 6, 6
GEMSTONE_VALUE = 2
KEY_TENS = 40
RUNES_FOR_THE_CLUE = 2
CLUES = {1: 15, 2: 22, 3: 30, 4: 40, 5: 51}
"""The space that each clue card names."""

VARKUR_LETTER = "L"
VARKUR_STRENGTH = 3
