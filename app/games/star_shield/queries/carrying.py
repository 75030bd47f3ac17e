"""SS-8, SS-69: what a hero has room and strength for."""

from collections.abc import Sequence

from app.games.star_shield.data.board import CASTLE
from app.games.star_shield.data.things import SLOTS, Item, Thing
from app.games.star_shield.state import Hero, Public


def logs_fit(hero: Hero, items: Sequence[Item]) -> bool:
    return sum([item.value for item in items if item.thing is Thing.LOG]) < hero.strength


def can_carry(hero: Hero, items: Sequence[Item]) -> bool:
    """Whether this could be all that the hero holds."""
    filled = [item.thing.token.slot for item in items]
    return all(filled.count(slot) <= room for slot, room in SLOTS.items()) and logs_fit(hero, items)


def has_room(hero: Hero, item: Item) -> bool:
    return can_carry(hero, [*hero.items, item])


def is_with_the_king(hero: Hero, item: Item) -> bool:
    return item.thing is Thing.KINGS_HERB and hero.space == CASTLE


def too_much_for(public: Public, hero: Hero) -> Item | None:
    """Something that lies on the hero's space, and cannot be picked up."""
    lying = (item for item in public.lying_on(hero.space) if not is_with_the_king(hero, item))
    return next((item for item in lying if not has_room(hero, item)), None)
