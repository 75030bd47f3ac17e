"""GQ-35, GQ-36, GQ-53, GQ-54: what costs no action."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from app.engine.offers import Offer
from app.games.grail_quest.rules import companions, health, items, powers, tasks
from app.games.grail_quest.state import State


def beside(offers: Iterable[Offer]) -> Iterator[Offer]:
    return (replace(offer, ask_again=True) for offer in offers)


def offers(state: State) -> Iterator[Offer]:
    yield from beside(powers.offers(state))
    if not state.hero.passage_to:
        yield from items.drop_offers(state)
        yield from tasks.drop_offers(state)
    yield from in_mid_action(state)


def in_mid_action(state: State) -> Iterator[Offer]:
    """What stays open during a fight, a search and a market: potions, and anyone's dismissals."""
    yield from beside(health.potion_offers(state))
    for hero in state.heroes:
        yield from companions.dismiss_offers(hero)
