"""The heroes' boards."""

from typing import NamedTuple

from app.engine.phrases import Term
from app.games.star_shield.data.heroes import ROLES, HeroBoard
from app.games.star_shield.data.things import SLOTS, Item, Slot
from app.games.star_shield.state import Hero

PORTRAITS = {role.id: role.portrait for role in ROLES}


class Held(NamedTuple):
    slot: Slot
    look: Term | None = None
    """None for an empty slot."""
    about: str = ""
    tag: str = ""
    spent: bool = False


class Sheet(NamedTuple):
    board: HeroBoard
    portrait: str
    strength: int
    battle_strength: int
    willpower: int
    dice: int
    gold: int
    credit: int
    held: tuple[Held, ...]


def tag_of(item: Item) -> str:
    """The sides that are left, or the value, unless the colour already tells it."""
    return str(item.value) if item.value and not item.term.tone.startswith("rune") else ""


def _held(hero: Hero, slot: Slot) -> list[Held]:
    filled = [
        Held(slot, item.term, item.thing.token.about, tag_of(item), item.used_today)
        for item in sorted(hero.items)
        if item.thing.token.slot is slot
    ]
    return filled + [Held(slot)] * (SLOTS.get(slot, 0) - len(filled))


def sheet(hero: Hero) -> Sheet:
    return Sheet(
        hero.board,
        PORTRAITS[hero.role],
        hero.strength,
        hero.battle_strength,
        hero.willpower,
        hero.dice,
        hero.gold,
        hero.credit,
        tuple(held for slot in Slot for held in _held(hero, slot)),
    )
