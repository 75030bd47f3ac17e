"""What to do on the space reached."""

from app.engine.bots import OfferIndex
from app.engine.offers import Offer
from app.games.andor_family.bot import falcon, jobs, supplies, trading, worth
from app.games.andor_family.data.board import RIETBURG
from app.games.andor_family.data.cards import POTION_PRICE
from app.games.andor_family.data.tokens import MineToken, Thing
from app.games.andor_family.queries.limits import discs_from_well
from app.games.andor_family.rules import battle, day, errands, mine, objects, places, trade
from app.games.andor_family.view import View


def act(view: View, menu: OfferIndex) -> Offer | None:
    """The first action that helps, or else the end of the turn."""
    return (
        _use_the_place(view, menu)
        or _roll(view, menu)
        or _run_an_errand(view, menu)
        or _sort_the_bag(view, menu)
        or menu.first(day.EndTurn)
    )


def _use_the_place(view: View, menu: OfferIndex) -> Offer | None:
    return (
        menu.first(
            places.Drink, lambda _: discs_from_well(view.hero) >= worth.FEWEST_DISCS_TO_DRINK
        )
        or menu.first(places.BurnWood, lambda _: worth.wood_to_burn(view) > 0)
        or menu.first(places.BuyTorch, lambda _: worth.torches_to_buy(view) > 0)
    )


def _roll(view: View, menu: OfferIndex) -> Offer | None:
    """The rules offer a token only after the roll."""
    hero = view.hero
    tokens_win = hero.bag.count(Thing.SWORD) >= view.open_slots(hero.space)
    worth_a_light = view.mine.get(hero.space) in (None, MineToken.CUB)
    return (
        menu.first(battle.Fight)
        or menu.first(battle.PlaceSword, lambda _: tokens_win)
        or menu.first(mine.RollForTorch, lambda _: worth_a_light)
        or menu.first(mine.UseTorch, lambda _: worth_a_light)
    )


def _run_an_errand(view: View, menu: OfferIndex) -> Offer | None:
    hero = view.hero
    return (
        menu.first(errands.PickPlant)
        or menu.first(errands.TakeBook)
        or menu.first(errands.BuyPotion)
        or menu.first(errands.ReadLetter, lambda _: hero.space in jobs.unread_letters(view, hero))
    )


def _sort_the_bag(view: View, menu: OfferIndex) -> Offer | None:
    wanted = trading.wanted(view)
    return (
        menu.first(objects.PutDown, lambda put: not _belongs_in_the_bag(view, put.thing))
        or menu.first(objects.PickUp, lambda pick: _belongs_in_the_bag(view, pick.thing))
        or menu.first(
            trade.DraftTrade, lambda draft: wanted and wanted.partner == draft.terms.partner
        )
    )


def _belongs_in_the_bag(view: View, thing: Thing) -> bool:
    """The answer is the same in the bag as on the ground, so nothing goes to and fro."""
    hero = view.hero
    if thing is Thing.FALCON:
        return hero.space != RIETBURG and falcon.can_set_out(view)
    if supplies.wanted_at(view, thing) != hero.space:
        return True
    at_hand = [*hero.bag, *view.lying_on(hero.space)]
    return thing is Thing.GOLD and at_hand.count(thing) >= POTION_PRICE
