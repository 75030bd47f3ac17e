"""SS-49 to SS-54: Legend 2, with the published figures."""

from dataclasses import dataclass

from app.games.star_shield.data.board import Space
from app.games.star_shield.data.creatures import Spawn, spawns
from app.games.star_shield.data.scaling import ByHeroes


@dataclass(frozen=True)
class Level:
    farmers: tuple[Space, ...]
    tower_strength: ByHeroes[int]
    at_rune_letter: tuple[Spawn, ...]
    runes_need_witch: bool


EASY = Level((24, 36), ByHeroes(10, 20, 30), spawns(gor=(43,), skral=(39,)), False)
NORMAL = Level((24,), ByHeroes(20, 30, 40), spawns(gor=(32, 43), skral=(39,)), True)

FIRST_STRENGTH = 2
GOLD, WINESKINS = 5, 2
AT_A = spawns(gor=(8, 20, 21, 26, 48), skral=(19,))
AT_C = spawns(gor=(27, 31), skral=(29,))
AT_G = spawns(wardrak=(26, 27))
FARMER_AT_C = 28
TOWER_TENS = 50
HERB_GOR_SPACES = (37, 37, 67, 67, 61, 61)
RUNE_STONES = 5
