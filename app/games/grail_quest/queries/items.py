"""GQ-19, GQ-46, GQ-53: what a hero may carry, and may buy."""

from app.games.grail_quest.data.counters import CART, ITEMS, STOCK
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.terms import ITEM_SLOTS
from app.games.grail_quest.data.types import ONE_EACH, Gear, Item
from app.games.grail_quest.state import Hero


def is_ware(counter: str) -> bool:
    return counter in STOCK


def may_use(hero: Hero, item: Item) -> bool:
    return hero.kind is not HeroKind.CENTAUR or item.gear not in (Gear.ARMOR, Gear.BOOTS)


def in_the_way(hero: Hero, item: Item) -> list[Item]:
    """One of these must be dropped before the item is taken. Empty if it fits."""
    carried = [held.item for held in hero.items if held.counter != CART]
    if item.gear in ONE_EACH and hero.has(item.gear):
        return [other for other in carried if other.gear is item.gear]
    return carried if len(carried) >= ITEM_SLOTS and item.id != CART else []


def could_buy(hero: Hero, ware: str) -> bool:
    item = ITEMS[ware]
    return not hero.passage_to and item.price <= hero.gold and may_use(hero, item)


def has_customers(heroes: list[Hero], stock: list[str]) -> bool:
    return any(could_buy(hero, ware) for hero in heroes for ware in stock)
