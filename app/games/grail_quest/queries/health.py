"""GQ-59, GQ-60: how much harm a hero can take, and how much a rest heals."""

from app.games.grail_quest.data.board import REST_SPACES
from app.games.grail_quest.data.types import Gear
from app.games.grail_quest.queries.payments import REAL_HEALTH, for_health
from app.games.grail_quest.state import Hero


def is_unprotected(hero: Hero) -> bool:
    return for_health(hero, fatal=True) == [REAL_HEALTH]


def would_kill(hero: Hero, points: int) -> bool:
    spare = hero.artificial_health
    if hero.has(Gear.ARMBAND):
        spare += hero.gold + sum(hero.cubes.values())
    return points >= hero.health + spare


def rest_heals(hero: Hero) -> int:
    if hero.space == hero.house:
        return hero.wounds
    return min(hero.wounds, 1) if hero.space in REST_SPACES else 0
