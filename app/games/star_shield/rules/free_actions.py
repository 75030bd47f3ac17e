"""SS-15: what any standing hero may do at no cost in time, on anyone's turn."""

from collections.abc import Iterator
from dataclasses import replace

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
    # One person may play several heroes, so each offer says whose it is.
    for offer in on_the_spot:
        label = offer.label if hero is state.hero else _named(hero, offer.label)
        yield replace(offer, label=label, ask_again=True)
    for offer in merchants.offers(state, hero):
        yield replace(offer, ask_again=True, menu=f"{hero.board.name} buys")
    for offer in from_the_bag:
        yield replace(offer, ask_again=True, menu=f"{hero.board.name}'s bag")


def _named(hero: Hero, label: Phrase) -> Phrase:
    return Phrase("{doer}: " + label.wording, (("doer", hero.player), *label.values))
