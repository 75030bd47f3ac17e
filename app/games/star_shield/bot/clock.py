"""How many hours a hero has left today."""

from app.games.star_shield.data.heroes import FREE_HOURS, WILLPOWER_IN_A_ROW, HeroKind
from app.games.star_shield.data.things import HOURGLASS_HOURS, Thing
from app.games.star_shield.queries import time_track
from app.games.star_shield.state import Hero, Public

WIZARDS_RESERVE = 5
LAST_RESERVE = 2


def _hours_down_to(public: Public, hero: Hero, reserve: int) -> int:
    if hero.day_ended:
        return 0
    hour, willpower = max(hero.hour, FREE_HOURS), hero.willpower
    while hour < time_track.last_hour(public):
        cost = time_track.overtime(public, hour + 1)
        if cost and willpower - cost < reserve:
            break
        hour, willpower = hour + 1, willpower - cost
    return hour - hero.hour


def at_ease(public: Public, hero: Hero) -> int:
    """With the overtime that costs no dice."""
    reserve = WIZARDS_RESERVE if hero.kind is HeroKind.WIZARD else WILLPOWER_IN_A_ROW
    return _hours_down_to(public, hero, reserve)


def at_a_pinch(public: Public, hero: Hero) -> int:
    return _hours_down_to(public, hero, LAST_RESERVE)


def wine(hero: Hero) -> int:
    return 0 if hero.day_ended else sum(skin.value for skin in hero.holding(Thing.WINESKIN))


def from_hourglass(hero: Hero) -> int:
    return HOURGLASS_HOURS if hero.ready(Thing.HOURGLASS) and not hero.day_ended else 0


def hours_after_walk(public: Public, hero: Hero, steps: int) -> int:
    return at_a_pinch(public, hero) + from_hourglass(hero) - max(steps - wine(hero), 0)
