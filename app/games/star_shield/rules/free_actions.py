"""SS-15: what any standing hero may do at no cost in time, on anyone's turn."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.engine.offers import Offer
from app.engine.phrases import Phrase
from app.games.star_shield.rules import articles, belongings, merchants, search, tasks, trade
from app.games.star_shield.state import Hero, State


def offers(state: State) -> Iterator[Offer]:
    for hero in state.from_leader:
        if not hero.day_ended:
            yield from _offers_to(state, hero)


def _offers_to(state: State, hero: Hero) -> Iterator[Offer]:
    on_the_spot = (
        *tasks.delivery_offers(state, hero),
        *search.clue_offers(state, hero),
        *articles.well_offers(state, hero),
        *belongings.pick_up_offers(state, hero),
    )
    from_the_bag = (
        *articles.offers(state, hero),
        *trade.offers(state, hero),
        *belongings.put_down_offers(hero),
    )
    menus = {"": on_the_spot, "Bag": from_the_bag, "Buy": tuple(merchants.offers(state, hero))}
    on_turn = hero is state.hero
    for menu, listed in menus.items():
        for offer in listed:
            label = offer.label if on_turn else _named(hero, offer.label)
            yield replace(offer, label=label, ask_again=True, menu=menu)


def _named(hero: Hero, label: Phrase) -> Phrase:
    """One person may play several heroes, so an offer out of turn says whose it is."""
    return Phrase(label.wording + " ({doer})", (("doer", hero.player), *label.values))
