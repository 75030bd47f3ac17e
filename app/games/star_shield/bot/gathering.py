"""What a hero does with no stops left: make for the last foe, and bring the allies."""

from app.engine.bots import OfferIndex
from app.engine.offers import Offer
from app.games.star_shield.bot import clock, fighting, last_battle, prospects, walks
from app.games.star_shield.bot.itinerary import Purpose, Stop
from app.games.star_shield.bot.plan import Plan
from app.games.star_shield.data.board import MARKET, Space
from app.games.star_shield.data.heroes import FREE_HOURS
from app.games.star_shield.queries import allies, combat, foes, goals
from app.games.star_shield.rules import moving_allies, turn
from app.games.star_shield.state import Hero, Public

SHORT_BATTLE = 2
"""In rounds."""
SLIGHT_LOSS = 2


def gather(public: Public, hero: Hero, menu: OfferIndex, plan: Plan) -> Offer | None:
    foe = last_battle.foe(public)
    if foe is None or plan.space is None:
        # The market is in the middle of the land.
        return walks.towards(public, hero, menu, Stop(MARKET, first_day=1))
    hours = last_battle.ROUNDS + 1
    meeting = Stop(plan.space, Purpose.FIGHT, hours, plan.day, plan.day, foe=foe.piece)
    if plan.day:
        return (
            walks.towards(public, hero, menu, meeting)
            or _send_allies_ahead(public, hero, menu, plan.space)
            or _take_easy_part(public, hero, menu, foe)
        )
    if sending := _call_allies(public, hero, menu, plan.space):
        return sending
    if foes.reaches(public, hero, foe):
        return _attack_or_wait(public, hero, menu, foe)
    return walks.towards(public, hero, menu, meeting)


def _attack_or_wait(public: Public, hero: Hero, menu: OfferIndex, foe: foes.Foe) -> Offer | None:
    present = [hero, *combat.invitable(public, foe)]
    absent = (other for other in public.heroes if other not in present)
    waiting = (
        any(last_battle.hours_on_arrival(public, other) > 0 for other in absent)
        or not goals.errand_done(public)
        or _allies_can_come(public, foe.spaces[0])
    )
    prospect = last_battle.prospect(public, present, allies.strength_on(public, foe.spaces))
    easy = prospect.rounds < SHORT_BATTLE and prospects.bearable(prospect, present)
    now = easy or not waiting or clock.at_a_pinch(public, hero) <= SHORT_BATTLE
    if now and not prospect.hopeless and (attack := fighting.attack(public, menu, foe)):
        return attack
    return menu.first(turn.PassAnHour) if waiting else None


def _most_hours(public: Public) -> int:
    return max(last_battle.hours_on_arrival(public, hero) for hero in public.heroes)


def _allies_can_come(public: Public, space: Space) -> bool:
    return 0 < last_battle.allies_hours(public, space) <= _most_hours(public) - SHORT_BATTLE


def _call_allies(public: Public, hero: Hero, menu: OfferIndex, space: Space) -> Offer | None:
    """It falls to the hero with the most time."""
    affordable = last_battle.allies_hours(public, space) <= clock.at_a_pinch(public, hero)
    has_most = last_battle.hours_on_arrival(public, hero) == _most_hours(public)
    if affordable and has_most and _allies_can_come(public, space):
        return menu.first(moving_allies.SendAllies)
    return None


def _send_allies_ahead(public: Public, hero: Hero, menu: OfferIndex, space: Space) -> Offer | None:
    in_spare_hours = 0 < last_battle.allies_hours(public, space) <= FREE_HOURS - hero.hour
    return menu.first(moving_allies.SendAllies) if in_spare_hours else None


def _take_easy_part(public: Public, hero: Hero, menu: OfferIndex, foe: foes.Foe) -> Offer | None:
    """SS-77, SS-78: what is beaten of a threat stays beaten."""
    present = [hero, *combat.invitable(public, foe)]
    prospect = prospects.here_and_now(public, foe, present)
    hours = min(clock.at_ease(public, each) for each in present)
    easy = prospect.fits_in(hours) and prospect.loss < SLIGHT_LOSS
    return fighting.attack(public, menu, foe) if easy else None
