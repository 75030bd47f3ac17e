"""What an offer says of its costs and side effects. Each is None if there is nothing to say."""

from app.games.star_shield.data.creatures import Symbol
from app.games.star_shield.data.heroes import MOST_WILLPOWER
from app.games.star_shield.data.things import Item
from app.games.star_shield.queries import goals, threat_moves, time_track, wild_wolves
from app.games.star_shield.state import Hero, Public

WOLVES_WILL_MOVE = "The wolves will move."


def on_gaining(*gains: tuple[Hero, int]) -> str:
    """For an offer of willpower to these heroes, if it would not all fit."""
    wasted = sum(max(hero.willpower + amount - MOST_WILLPOWER, 0) for hero, amount in gains)
    return f"Willpower stops at {MOST_WILLPOWER}: that wastes {wasted}." if wasted else ""


def on_leaving(hero: Hero) -> str:
    return f"You lose the {hero.credit} gold that the merchant owes you." if hero.credit else ""


def on_using_up(public: Public, item: Item) -> str:
    """For an offer that would use the item up."""
    return "The prince's task could use it." if goals.needs(public, item) else ""


def on_the_hour(public: Public, hero: Hero) -> str:
    return WOLVES_WILL_MOVE if wild_wolves.next_hour_moves_them(public, hero) else ""


def on_skipping(public: Public, symbol: Symbol) -> str:
    """What a red X on this symbol would do to the threat."""
    return "The threat does nothing either." if threat_moves.acts_at(public, symbol) else ""


def on_a_round(public: Public, hero: Hero) -> str:
    price = f"The round costs you {time_track.price(public, hero)}."
    return f"{price} {on_the_hour(public, hero)}".strip()
