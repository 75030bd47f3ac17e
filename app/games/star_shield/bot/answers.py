"""Events, the red X, and what other players propose."""

from app.engine.bots import OfferIndex
from app.engine.offers import Offer
from app.games.star_shield.bot import shares, shopping
from app.games.star_shield.data.creatures import Symbol
from app.games.star_shield.data.events import EVENTS, PEDLARS_PRICE, Special, Toll
from app.games.star_shield.data.heroes import WILLPOWER_IN_A_ROW
from app.games.star_shield.data.things import Thing
from app.games.star_shield.data.threats import FATAL_DAMAGE
from app.games.star_shield.queries import event_targets, forecast
from app.games.star_shield.rules import common, event_choices, events, sunrise, threats
from app.games.star_shield.state import Hero, Public
from app.games.star_shield.view import View

WORTH_A_SHIELD = 4
"""In willpower."""


def pedlar(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    ware = Thing.HELM if shopping.wants_helm(hero) else Thing.WINESKIN
    can_spare = hero.willpower - PEDLARS_PRICE >= WILLPOWER_IN_A_ROW
    purchase = menu.first(event_choices.BuyFromPedlar, lambda step: step.thing is ware)
    return purchase if purchase and can_spare else menu.first(event_choices.Pedlar)


def hot_meal(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    hungry = hero.willpower < WILLPOWER_IN_A_ROW or hero.gold % 2
    return menu.first(event_choices.EatMeal if hungry else event_choices.HotMeal)


def omen(view: View, hero: Hero, menu: OfferIndex) -> Offer | None:
    assert view.foreseen
    return menu.offer(event_choices.HeedOmen(keep=not EVENTS[view.foreseen].blockable))


def block_event(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    """The Star Shield is kept for its red X."""
    (passing,) = menu.steps(events.BlockEvent)
    effect = EVENTS[passing.number].effect
    if isinstance(effect, Toll):
        harmful = shares.peril_matters(public, effect.peril)
    else:
        lost = -sum(event_targets.willpower_changes(public, passing.number).values())
        harmful = lost >= WORTH_A_SHIELD or effect in (Special.OLD_WOUND, Special.SHARED_LOSS)
    if harmful and hero.holding(Thing.SHIELD):
        return menu.first(events.DeflectEvent)
    return menu.offer(passing)


def block_rubble(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    assert public.threat
    (landing,) = menu.steps(threats.BlockRubble)
    fatal = public.threat.damage + landing.weight >= FATAL_DAMAGE
    if fatal or hero.holding(Thing.SHIELD):
        return menu.first(threats.DeflectRubble)
    return menu.offer(landing)


def red_x(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    """Only against a sunrise that would, or well might, lose the legend."""
    threat = public.threat
    may_crumble = threat and threat.damage + max(threat.rubble, default=0) >= FATAL_DAMAGE
    if may_crumble and Symbol.NARRATOR not in public.crossed:
        return menu.offer(sunrise.Cover(hero.seat, Symbol.NARRATOR))
    as_it_stands = forecast.next_sunrise(public, public.crossed)
    if not as_it_stands.doom:
        return menu.first(common.Pass)

    def relief(step: sunrise.Cover) -> float:
        after = forecast.next_sunrise(public, [*public.crossed, step.symbol])
        return 10 * (not after.doom) + 5 * (after.doom != as_it_stands.doom) - after.intruders

    return menu.best(sunrise.Cover, relief)
