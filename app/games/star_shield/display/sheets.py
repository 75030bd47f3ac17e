"""The heroes' boards."""

from functools import lru_cache

from msgspec import Struct

from app.games.star_shield.data.heroes import HeroBoard
from app.games.star_shield.data.things import SLOTS, Item, Slot, Thing
from app.games.star_shield.state import Hero
from app.text.messages import Term, Text


class Held(Struct, frozen=True):
    slot: Slot
    look: Term | None = None
    """None for an empty slot."""
    about: Text | None = None
    tag: int | None = None
    spent: bool = False


class Strength(Struct, frozen=True):
    board: HeroBoard
    points: int
    in_battle: int


class Dice(Struct, frozen=True):
    count: int
    by_row: tuple[int, ...]


class Purse(Struct, frozen=True):
    gold: int
    credit: int


class Sheet(Struct, frozen=True):
    """Each field is a region, so that a change of gold sends only the gold."""

    strength: Strength
    willpower: int
    dice: Dice
    purse: Purse
    small: tuple[Held, ...]
    others: tuple[Held, ...]
    """The other slots, and what needs none."""


def tag_of(item: Item) -> int | None:
    """The sides that are left, or the value, unless the colour already tells it."""
    return item.value if item.value and item.thing is not Thing.RUNE_STONE else None


def _in_slot(items: tuple[Item, ...], slot: Slot) -> list[Held]:
    filled = [
        Held(slot, item.term, item.thing.token.about, tag_of(item), item.used_today)
        for item in sorted(items)
        if item.thing.token.slot is slot
    ]
    return filled + [Held(slot)] * (SLOTS.get(slot, 0) - len(filled))


@lru_cache(maxsize=2048)
def _held(items: tuple[Item, ...], *slots: Slot) -> tuple[Held, ...]:
    return tuple(held for slot in slots for held in _in_slot(items, slot))


def sheet(hero: Hero) -> Sheet:
    board, items = hero.board, tuple(hero.items)
    return Sheet(
        Strength(board, hero.strength, hero.battle_strength),
        hero.willpower,
        Dice(hero.dice, board.dice_by_row),
        Purse(hero.gold, hero.credit),
        _held(items, Slot.SMALL),
        _held(items, Slot.LARGE, Slot.HELM, Slot.NONE),
    )
