"""SS-82: when the wild wolves run, and how far they get."""

from collections.abc import Iterable

from app.games.star_shield.data.board import CASTLE, Space, along_arrow
from app.games.star_shield.state import Hero, Public


def next_hour_moves_them(public: Public, hero: Hero) -> bool:
    return hero.hour + 1 == public.pack.hour


def next_space(public: Public, space: Space) -> Space:
    """SS-82: a wolf halts at a destroyed bridge."""
    onward = along_arrow(space, public.broken_bridges)
    return space if onward is None else onward


def arriving(public: Public, runs: int) -> int:
    """How many wild wolves reach the castle, if they run this often."""
    spaces = [wolf.space for wolf in public.pack.wild]
    for _ in range(runs):
        spaces = [space if space == CASTLE else next_space(public, space) for space in spaces]
    return spaces.count(CASTLE)


def take_the_castle_in_the_next_hour(public: Public, heroes: Iterable[Hero]) -> bool:
    """If each of these heroes spends one."""
    if public.pack.hour is None:
        return False
    runs = sum(next_hour_moves_them(public, hero) for hero in heroes)
    return arriving(public, runs) > public.free_shields
