"""Free actions that need no plan, and so are taken on anyone's turn."""

from app.engine.bots import OfferIndex
from app.engine.offers import Offer
from app.games.star_shield.bot import distances, errands, finds, shopping
from app.games.star_shield.data.board import CASTLE, MINE
from app.games.star_shield.data.heroes import FREE_HOURS, MOST_WILLPOWER, HeroKind
from app.games.star_shield.data.things import Item, Slot, Thing
from app.games.star_shield.rules import articles, picking_up, search, tasks
from app.games.star_shield.state import Hero, Public


def free_action(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    return (
        _for_the_errand(public, hero, menu)
        or _clue(hero, menu)
        or _well(hero, menu)
        or menu.first(picking_up.PickUp, lambda step: finds.worth(public, step.item))
        or _purchase(public, hero, menu)
        or _flute(public, hero, menu)
        or _hourglass(hero, menu)
        or _torch(public, hero, menu)
    )


def _well(hero: Hero, menu: OfferIndex) -> Offer | None:
    return menu.first(articles.Drink) if hero.willpower < MOST_WILLPOWER - 1 else None


def _purchase(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    """The dwarf's gold goes twice as far in the mine, so elsewhere the plan decides."""
    saving = hero.kind is HeroKind.DWARF and hero.space != MINE
    return None if saving else shopping.buy(public, hero, menu)


def _for_the_errand(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    if hero.space == CASTLE:
        herb = picking_up.PutDown(hero.seat, Item(Thing.KINGS_HERB))
        if delivery := menu.first(tasks.Deliver) or menu.offer(herb):
            return delivery
    lying = [item for item in public.lying_on(hero.space) if errands.worth(public, item)]
    if not lying or errands.missing(public) <= 0:
        return None
    lying.sort(key=lambda item: -errands.worth(public, item))
    for item in lying:
        if offer := menu.offer(picking_up.PickUp(hero.seat, item)):
            return offer
    return _make_room(public, hero, menu) if lying[0].thing.token.slot is Slot.SMALL else None


def _make_room(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    small = (item for item in hero.items if item.thing.token.slot is Slot.SMALL)
    spare = [item for item in small if not errands.worth(public, item)]
    least = min(spare, key=lambda item: (item.thing in errands.KEPT, item.value), default=None)
    return menu.offer(picking_up.PutDown(hero.seat, least)) if least else None


def _clue(hero: Hero, menu: OfferIndex) -> Offer | None:
    can_spare = hero.willpower >= finds.PAYS_MERRIK_FROM
    paying = menu.offer(search.PayMerrik(hero.seat, in_gold=False)) if can_spare else None
    return paying or menu.first(search.TurnKey)


def _flute(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    """It waits for listeners while the day is young."""
    offer = menu.first(articles.PlayFlute)
    if offer is None:
        return None
    listeners = public.heroes_on(hero.space, *public.ways[hero.space])
    return offer if len(listeners) > 1 or hero.hour >= FREE_HOURS else None


def _hourglass(hero: Hero, menu: OfferIndex) -> Offer | None:
    late = hero.hour >= FREE_HOURS - 1
    return menu.offer(articles.AcceptHours(hero.seat, hero.seat)) if late else None


def _torch(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    """For a creature that the hero is leaving alive at the end of the day."""
    creature = public.creature_on(hero.space)
    if creature is None or hero.hour < FREE_HOURS or public.battle:
        return None
    steps = distances.table(public.broken_bridges)[CASTLE]
    return menu.first(
        articles.WaveTorch,
        lambda step: steps[step.space] > steps[hero.space] and step.space not in public.farmers,
    )
