"""What a hero may carry, drink and afford."""

from collections.abc import Iterable

from app.games.andor_family.data.cards import POTION_PRICE
from app.games.andor_family.data.tokens import BOOKS, WELL_DISCS, Thing
from app.games.andor_family.state import Hero


def can_carry(things: Iterable[Thing]) -> bool:
    """AF-47: one music book at most."""
    return sum(thing in BOOKS for thing in things) <= 1


def discs_from_well(hero: Hero) -> int:
    return min(WELL_DISCS, hero.board.discs - hero.discs)


def has_a_book(hero: Hero) -> bool:
    return any(thing in BOOKS for thing in hero.bag)


def can_pay_for_the_potion(hero: Hero) -> bool:
    """AF-50: both coins must be in one bag."""
    return hero.bag.count(Thing.GOLD) >= POTION_PRICE
