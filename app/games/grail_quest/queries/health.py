"""GQ-59, GQ-60: how much harm a hero can take, and how much a rest heals."""

from app.games.grail_quest.data.board import REST_SPACES
from app.games.grail_quest.data.counters import ENEMIES
from app.games.grail_quest.data.types import Asset, Gear
from app.games.grail_quest.queries.payments import REAL_HEALTH, for_health
from app.games.grail_quest.state import Hero


def is_unprotected(hero: Hero) -> bool:
    return for_health(hero, fatal=True) == [REAL_HEALTH]


def blow_from(counter: str) -> int:
    """The health that a lost fight with it costs. Most counters cannot wound."""
    enemy = ENEMIES.get(counter)
    return enemy.penalty if enemy and enemy.takes is Asset.HEALTH else 0


def would_kill(hero: Hero, points: int) -> bool:
    spare = hero.artificial_health
    if hero.has(Gear.ARMBAND):
        spare += hero.gold + sum(hero.cubes.values())
    return points >= hero.health + spare


def rest_heals(hero: Hero) -> int:
    if hero.space == hero.house:
        return hero.wounds
    return min(hero.wounds, 1) if hero.space in REST_SPACES else 0
