"""GQ-18, GQ-38: the fight that is due, or under way."""

from app.games.grail_quest.data.counters import ENEMIES
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.types import Enemy
from app.games.grail_quest.queries.piles import at_hand
from app.games.grail_quest.state import Fight, Public


def must_fight(public: Public) -> bool:
    return public.hero.kind is not HeroKind.BARD and any(at_hand(public, Enemy))


def current_fight(public: Public) -> Fight:
    assert public.turn.fight
    return public.turn.fight


def current_enemy(public: Public) -> Enemy:
    return ENEMIES[current_fight(public).enemy]


def may_ignore(public: Public) -> bool:
    return public.hero.kind is HeroKind.BARD and not current_fight(public).passed


def trials_to_follow(public: Public) -> int:
    """GQ-40, GQ-41: how many more the fight takes, if the next one is passed."""
    fight = current_fight(public)
    return public.trials_against(fight.enemy) - fight.passed - 1
