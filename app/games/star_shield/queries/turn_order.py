"""SS-11, SS-14: who is still to act."""

from app.games.star_shield.state import Hero, Public


def awaited(public: Public) -> list[Hero]:
    """Whom play waits for while free actions are open."""
    seats = public.battle.undecided if public.battle else [public.active]
    return [public.heroes[seat] for seat in seats]


def is_last_awake(public: Public) -> bool:
    return all(hero.day_ended for hero in public.from_leader[1:])
