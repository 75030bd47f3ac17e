"""SS-15: what any standing hero may do at no cost in time, on anyone's turn."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from app.engine.offers import Menu, Offer
from app.engine.seats import Seat
from app.games.star_shield.data.heroes import FREE_HOURS
from app.games.star_shield.rules import (
    articles,
    merchants,
    offered_hours,
    picking_up,
    search,
    side_deals,
    tasks,
    trade,
)
from app.games.star_shield.rules.common import BAG
from app.games.star_shield.state import Hero, State
from app.text.messages import Message, Player, Text, say

BUY = Menu("buy", say("Buy"))


def offers(state: State) -> Iterator[Offer]:
    for hero in state.from_leader:
        if not hero.day_ended:
            yield from _offers_to(state, hero)


def standing_offers(state: State) -> Iterator[Offer]:
    """Yes, no and withdrawing, which are open at every decision."""
    yield from side_deals.standing_offers(state)
    yield from offered_hours.standing_offers(state)


def _offers_to(state: State, hero: Hero) -> Iterator[Offer]:
    listed = [
        *side_deals.draft_offers(state, hero),
        *tasks.delivery_offers(state, hero),
        *search.clue_offers(state, hero),
        *articles.well_offers(state, hero),
        *picking_up.pick_up_offers(state, hero),
    ]
    for offer in (*articles.offers(state, hero), *trade.offers(state, hero)):
        listed.append(replace(offer, menu=_menu_of(state, hero, offer)))
    listed += picking_up.put_down_offers(hero)
    listed += [replace(offer, menu=BUY) for offer in merchants.offers(state, hero)]
    for offer in listed:
        label = offer.label if hero.seat == state.active else _named(hero.seat, offer.label)
        yield replace(offer, label=label, ask_again=True)


def _menu_of(state: State, hero: Hero, offer: Offer) -> Menu | None:
    """Late in the day, a gift that works once a day gets its own button, lest it go unused."""
    if hero.hour < FREE_HOURS or hero.seat != state.active or state.battle:
        return BAG
    daily = (articles.PlayFlute(hero.seat), articles.AcceptHours(hero.seat, hero.seat))
    return None if offer.step in daily else BAG


@lru_cache(maxsize=2048)
def _named(seat: Seat, label: Text) -> Message:
    """One person may play several heroes, so an offer out of turn says whose it is."""
    return say("{action} ({player})", action=label, player=Player(seat))
