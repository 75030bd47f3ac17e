"""A turn: one step of the plan."""

from app.engine.offers import Offer
from app.games.star_shield import goals
from app.games.star_shield.bot import (
    clock,
    last_battle,
    outlook,
    plan,
    prospects,
    shopping,
    trading,
    walks,
)
from app.games.star_shield.bot.itinerary import Purpose, Stop
from app.games.star_shield.bot.menu import Menu
from app.games.star_shield.data.board import MARKET
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.data.heroes import FREE_HOURS
from app.games.star_shield.rules import allies, articles, foes, movement, muster, turn
from app.games.star_shield.state import Hero, Public


def take_turn(public: Public, hero: Hero, menu: Menu) -> Offer | None:
    return (
        trading.propose(public, hero, menu)
        or _follow_plan(public, hero, menu)
        or menu.first(articles.PlayFlute)
        or menu.first(turn.EndDay)
    )


def set_out(public: Public, hero: Hero, menu: Menu) -> Offer | None:
    """The plan is the same as when the walk was first prepared."""
    return _follow_plan(public, hero, menu) or menu.first(movement.DropWalk)


def send_allies(public: Public, hero: Hero, menu: Menu) -> Offer | None:
    space = plan.draw_up(public).space
    there = menu.first(allies.MoveAllies, lambda step: step.goal == space)
    return there or menu.first(turn.ChooseAction) or menu.first(allies.MoveAllies)


def _follow_plan(public: Public, hero: Hero, menu: Menu) -> Offer | None:
    if taming := _tame(public, hero, menu):
        return taming
    team_plan = plan.draw_up(public)
    leading: list[Follower] = []
    for stop in team_plan.stops[hero.seat]:
        if stop.foe:
            return _meet_foe(public, hero, menu, stop) or walks.towards(
                public, hero, menu, stop, leading
            )
        if stop.space != hero.space:
            return walks.towards(public, hero, menu, stop, leading)
        if stop.follower:
            leading.append(stop.follower)
        elif stop.purpose is Purpose.SHOP and (purchase := shopping.buy(public, hero, menu)):
            return purchase
    return _gather(public, hero, menu, team_plan)


def _attack(public: Public, menu: Menu, foe: foes.Foe) -> Offer | None:
    """Not again after a refusal, and never for a victory that loses the legend."""
    if public.declined or muster.warning(public, foe):
        return None
    return menu.offer(muster.Attack(foe.piece))


def _tame(public: Public, hero: Hero, menu: Menu) -> Offer | None:
    alpha = next((wolf for wolf in public.pack.wild if wolf.alpha), None)
    if alpha is None or not prospects.can_tame(hero) or not clock.at_a_pinch(public, hero):
        return None
    foe = foes.find(public, alpha.piece)
    assert foe
    space = outlook.wolfs_space(public, alpha, hero.hour + 1 == public.pack.hour)
    in_reach = foes.reaches(public, hero, foe._replace(spaces=(space,)))
    return _attack(public, menu, foe) if in_reach else None


def _meet_foe(public: Public, hero: Hero, menu: Menu, stop: Stop) -> Offer | None:
    """At today's meeting place, attack or wait for the others."""
    foe = foes.find(public, stop.foe)
    assert foe
    if stop.first_day or not foes.reaches(public, hero, foe._replace(spaces=(stop.space,))):
        return None
    present = [hero, *muster.invitable(public, foe)]
    if stop.crew and set(stop.crew) <= {each.seat for each in present}:
        return _attack(public, menu, foe)
    return menu.first(turn.PassAnHour)


def _gather(public: Public, hero: Hero, menu: Menu, team_plan: plan.Plan) -> Offer | None:
    foe, space, day = last_battle.foe(public), team_plan.space, team_plan.day
    if foe is None or space is None:
        return walks.towards(public, hero, menu, Stop(MARKET, first_day=1))
    today = day == 0
    if today and (sending := _call_allies(public, hero, menu, space)):
        return sending
    if not today or not foes.reaches(public, hero, foe):
        stop = Stop(space, Purpose.FIGHT, last_battle.ROUNDS + 1, day, day, foe=foe.piece)
        walk = walks.towards(public, hero, menu, stop)
        return walk or (None if today else _use_spare_hours(public, hero, menu, space))

    present = [hero, *muster.invitable(public, foe)]
    coming = [
        other
        for other in public.heroes
        if other not in present and last_battle.hours_on_arrival(public, other) > 0
    ]
    prospect = last_battle.prospect(public, present, allies.strength_on(public, foe.spaces))
    hours = clock.at_a_pinch(public, hero)
    quick = prospect.rounds < min(2, hours) and prospects.bearable(prospect, present)
    waiting = coming or not goals.errand_done(public) or _allies_to_come(public, space)
    if prospect.rounds > prospects.HOPELESS_ROUNDS and not waiting:
        return None
    if (quick or not waiting or hours <= 2) and (attack := _attack(public, menu, foe)):
        return attack
    return menu.first(turn.PassAnHour)


def _allies_to_come(public: Public, space: int) -> bool:
    hours = last_battle.allies_hours(public, space)
    return 0 < hours < max(last_battle.hours_on_arrival(public, h) for h in public.heroes) - 1


def _call_allies(public: Public, hero: Hero, menu: Menu, space: int) -> Offer | None:
    """It falls to the hero with the most time."""
    most = max(last_battle.hours_on_arrival(public, other) for other in public.heroes)
    affordable = last_battle.allies_hours(public, space) <= clock.at_a_pinch(public, hero)
    has_most = last_battle.hours_on_arrival(public, hero) == most
    if affordable and has_most and _allies_to_come(public, space):
        return menu.first(allies.SendAllies)
    return None


def _use_spare_hours(public: Public, hero: Hero, menu: Menu, space: int) -> Offer | None:
    if 0 < last_battle.allies_hours(public, space) <= FREE_HOURS - hero.hour:
        return menu.first(allies.SendAllies)
    foe = last_battle.foe(public)
    if foe and foes.reaches(public, hero, foe):
        present = [hero, *muster.invitable(public, foe)]
        hours = min(clock.at_ease(public, each) for each in present)
        prospect = prospects.here_and_now(public, foe, present)
        if prospect.rounds + 0.5 <= hours and prospect.loss < 2:
            return _attack(public, menu, foe)
    return None
