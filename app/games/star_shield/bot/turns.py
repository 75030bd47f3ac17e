"""A turn: on to the hero's next stop in the plan."""

from msgspec.structs import replace

from app.engine.bots import OfferIndex
from app.engine.offers import Offer
from app.games.star_shield.bot import fighting, gathering, plan, shopping, trading, walks
from app.games.star_shield.bot.itinerary import Purpose, Stop
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.queries import combat, foes
from app.games.star_shield.rules import articles, movement, moving_allies, muster, turn, walking
from app.games.star_shield.state import Hero, Public


def take_turn(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    return (
        trading.propose(public, hero, menu)
        or _tame(public, hero, menu)
        or _follow_plan(public, hero, menu)
        or menu.first(articles.PlayFlute)
        or menu.first(turn.EndDay)
    )


def set_out(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    """Preparing a walk does not change the plan, so the bot never turns back from its own."""
    return _follow_plan(public, hero, menu) or menu.first(movement.DropWalk)


def halt(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    """Whoever waits at the end of a walk is taken along on the next turn, if the plan says so."""
    return menu.first(walking.Stand)


def send_allies(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    space = plan.draw_up(public).space
    there = menu.first(moving_allies.MoveAllies, lambda step: step.goal == space)
    return there or menu.first(turn.ChooseAction) or menu.first(moving_allies.MoveAllies)


def _follow_plan(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    team_plan = plan.draw_up(public)
    leading: list[Follower] = []
    for stop in team_plan.stops[hero.seat]:
        if stop.foe and (meeting := _meet_foe(public, hero, menu, stop)):
            return meeting
        if stop.foe or stop.space != hero.space:
            return walks.towards(public, hero, menu, stop, leading)
        if stop.follower:
            leading.append(stop.follower)
        elif stop.purpose is Purpose.SHOP and (purchase := shopping.buy(public, hero, menu)):
            return purchase
    return gathering.gather(public, hero, menu, team_plan)


def _tame(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    """The alpha does not wait, so a chance at it comes before the plan."""
    for wolf in public.pack.wild:
        if wolf.alpha and fighting.can_face(public, hero, wolf):
            return menu.offer(muster.Charge(wolf.piece))
    return None


def _meet_foe(public: Public, hero: Hero, menu: OfferIndex, stop: Stop) -> Offer | None:
    """At today's meeting place, attack, or wait for the crew or the wolf."""
    foe = foes.find(public, stop.foe)
    assert foe
    if stop.first_day or not foes.reaches(public, hero, replace(foe, spaces=(stop.space,))):
        return None
    present = {hero.seat, *(other.seat for other in combat.invitable(public, foe))}
    if stop.crew and present.issuperset(stop.crew):
        return fighting.attack(public, menu, foe)
    return menu.first(turn.PassAnHour)
