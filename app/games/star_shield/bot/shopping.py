"""Turning gold into strength for the last battle."""

from app.engine.bots import OfferIndex
from app.engine.offers import Offer
from app.games.star_shield.bot import errands, prospects
from app.games.star_shield.data import events
from app.games.star_shield.data.board import MERCHANTS, MINE, Space
from app.games.star_shield.data.heroes import MOST_STRENGTH, HeroKind
from app.games.star_shield.data.things import DWARFS_PRICE, PRICE, Thing
from app.games.star_shield.queries import carrying, prices
from app.games.star_shield.rules import merchants
from app.games.star_shield.state import Hero, Public

TAMERS_STRENGTH = 2
"""SS-83: with more, no plain die is enough."""
BREW_POINTS = 3
"""A brew does about as much as this much strength."""


def room_for_strength(public: Public, hero: Hero) -> int:
    most = TAMERS_STRENGTH if hero is prospects.tamer(public) else MOST_STRENGTH
    return max(most - hero.strength, 0)


def wants_helm(hero: Hero) -> bool:
    return hero.dice >= 3 and hero.kind is not HeroKind.ARCHER and not hero.holding(Thing.HELM)


def _means(public: Public, hero: Hero) -> int:
    valuables = hero.holding(Thing.MUSHROOM, Thing.GEMSTONE)
    spare = (item.value for item in valuables if not errands.worth(public, item))
    return hero.gold + hero.credit + sum(spare)


def points_at(public: Public, hero: Hero, space: Space) -> int:
    """The strength, or its like, that the hero could buy there."""
    if space in MERCHANTS:
        price = DWARFS_PRICE if hero.kind is HeroKind.DWARF and space == MINE else PRICE
        points = _means(public, hero) // price
        return points and min(points, room_for_strength(public, hero))
    if space == public.witch:
        affordable = hero.gold >= prices.brew_price(public, hero) and public.stock(Thing.BREW)
        room = carrying.has_room(hero, Thing.BREW.new()) and not hero.holding(Thing.BREW)
        return BREW_POINTS if affordable and room else 0
    fits = hero.gold >= PRICE and room_for_strength(public, hero) >= events.CARAVAN_STRENGTH
    return events.CARAVAN_STRENGTH if fits else 0


def buy(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    if not points_at(public, hero, hero.space):
        return None
    wares = [Thing.BREW]
    if wants_helm(hero) and prices.strength_price(hero) == PRICE:
        wares.append(Thing.HELM)
    return (
        menu.first(merchants.BuyFromShip)
        or menu.first(merchants.HandOver, lambda step: not errands.worth(public, step.item))
        or menu.first(merchants.BuyArticle, lambda step: step.thing in wares)
        or menu.first(merchants.BuyStrength)
    )
