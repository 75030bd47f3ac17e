"""What to do on the space reached."""

from collections.abc import Sequence

from app.engine.offers import Offer
from app.engine.steps import Step
from app.games.andor_family.bot import falcon, jobs, supplies, trading, worth
from app.games.andor_family.data.board import RIETBURG
from app.games.andor_family.data.cards import POTION_PRICE
from app.games.andor_family.data.tokens import MineToken, Thing
from app.games.andor_family.queries.limits import discs_from_well
from app.games.andor_family.rules import battle, day, errands, mine, objects, places, trade
from app.games.andor_family.state import State
from app.games.andor_family.view import View


def act(view: View, offers: Sequence[Offer]) -> Offer | None:
    """The rules offer a roll before its token, and ending the turn after all else."""
    return next((offer for offer in offers if _helps(view, offer.step)), None)


def _helps(view: View, step: Step[State]) -> bool:
    hero = view.hero
    match step:
        case places.Drink():
            return discs_from_well(hero) >= worth.FEWEST_DISCS_TO_DRINK
        case places.BurnWood():
            return worth.wood_to_burn(view) > 0
        case places.BuyTorch():
            return worth.torches_to_buy(view) > 0
        case battle.PlaceSword():
            return hero.bag.count(Thing.SWORD) >= view.open_slots(hero.space)
        case mine.RollForTorch() | mine.UseTorch():
            return view.mine.get(hero.space) in (None, MineToken.CUB)
        case errands.ReadLetter():
            return hero.space in jobs.unread_letters(view, hero)
        case objects.PickUp(thing) | objects.PutDown(thing):
            return _belongs_in_the_bag(view, thing) == isinstance(step, objects.PickUp)
        case trade.DraftTrade(terms):
            wanted = trading.wanted(view)
            return wanted is not None and wanted.partner == terms.partner
    return isinstance(
        step, battle.Fight | errands.PickPlant | errands.TakeBook | errands.BuyPotion | day.EndTurn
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
