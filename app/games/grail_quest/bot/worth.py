"""How far a hero has come. Every worth, gain and loss in the bot is in turns saved."""

from app.games.grail_quest.bot.builds import build_of
from app.games.grail_quest.bot.prowess import prowess
from app.games.grail_quest.data.counters import COMPANIONS
from app.games.grail_quest.data.terms import BOOK_SLOTS
from app.games.grail_quest.data.types import Gear, Power
from app.games.grail_quest.state import Hero

PATIENCE = 0.8
"""What is left of a gain that comes one turn later."""
CLUE = 6.0
GOLD = 0.6
STONE = 1.5
DWINDLING = 0.85
"""Each further gold or stone is worth this much of the one before."""
PEDESTRIAN = 50.0
"""Divided by the move value, the turns that a game's walking takes."""
FRAILTY = 9.0
"""The cost of being one blow from death. It falls fast with each blow that can be taken."""
HARDINESS = 0.35
AT_STAKE = 2.5
"""Frailty counts this many times over with a full Book, since a failed search is a blow."""
GEAR = {Gear.COMPASS: 0.7, Gear.ARMBAND: 1.5, Gear.POTION: 1.2}
POWERS = {
    Power.PASS_TRIAL: 0.5,
    Power.SWAP_CLUES: 0.5,
    Power.REMOVE_COMPANION: 0.5,
    Power.REMOVE_CLUE: 1.5,
    Power.BECOME_CLUE: 0.0,
    Power.GAIN_STONE: 0.5,
}
"""Beyond the companion's part in `prowess`."""


def is_ready(hero: Hero) -> bool:
    return len(hero.book) == BOOK_SLOTS


def worth(hero: Hero) -> float:
    gear = {held.item.gear for held in hero.items}
    blows = hero.health + hero.artificial_health
    frailty = FRAILTY * AT_STAKE if is_ready(hero) else FRAILTY
    # The Cart is soon left at some passage, so only half of its speed counts.
    speed = (hero.pace + hero.move) / 2 if Gear.CART in gear else hero.pace
    return (
        prowess(build_of(hero))
        + CLUE * len(hero.book)
        + purse(hero.gold)
        + STONE * _dwindled(hero.stones)
        + sum(amount for kind, amount in GEAR.items() if kind in gear)
        + sum(POWERS[COMPANIONS[held.counter].power] for held in hero.companions)
        - PEDESTRIAN / speed
        - frailty * HARDINESS ** (blows - 1)
    )


def purse(gold: int) -> float:
    return GOLD * _dwindled(gold)


def _dwindled(count: int) -> float:
    return (1 - DWINDLING**count) / (1 - DWINDLING)


def with_retries(odds: float) -> float:
    """The part of a prize that is left if it may be tried for once a turn."""
    return odds / (1 - (1 - odds) * PATIENCE)
