"""The team's plan. Work is handed out in order of need, each piece to whom it costs least."""

from typing import NamedTuple

from app.games.star_shield import goals
from app.games.star_shield.bot import chores, errands, finds, last_battle, outlook
from app.games.star_shield.bot.defence import Defence
from app.games.star_shield.bot.itinerary import Itinerary, Stop
from app.games.star_shield.data.board import Space
from app.games.star_shield.data.things import PRICE
from app.games.star_shield.state import Public

DAYS_TO_FIND_THE_WITCH = 3


class Plan(NamedTuple):
    stops: list[list[Stop]]
    """By seat."""
    day: int
    """Of the last battle."""
    space: Space | None
    """Where the last foe will be then, once it has appeared."""
    last_day: int


def point_worth(shortfall: float) -> float:
    """What one more point of strength is worth, in hours."""
    return min(max(2 + 0.4 * shortfall, 0.3), 4)


def draw_up(public: Public) -> Plan:
    last_day = outlook.last_day(public)
    if last_battle.party_for_today(public):
        return _all_out(public, last_day)

    guess = min(last_day, 1 if goals.errand_done(public) else 2)
    end = outlook.last_foes_space(public, guess)
    lacking = last_battle.shortfall(public, guess)
    unspent = sum(hero.gold // PRICE for hero in public.heroes)
    team = [Itinerary(public, hero, end, last_day) for hero in public.heroes]
    defence = Defence(public, team, gold_worth=point_worth(lacking - unspent) / PRICE)
    survives = not last_day or (chores.stamp_out_fires(public, team) and defence.hold_until(1))
    if not survives and goals.errand_done(public):
        return _all_out(public, 0)
    errands.plan(public, team)

    day = _day_of_gathering(public, team, last_day)
    if errands.seeks_witch(public) or end is None:
        day = max(day, DAYS_TO_FIND_THE_WITCH)
    shortfall = last_battle.shortfall(public, day)
    day = min(max(day + (shortfall > 0), 1), last_day)
    point = point_worth(shortfall)

    defence.hold_until(day)
    chores.tame_wolves(public, team, day, point)
    defence.rescue_farmers(min(day + 1, last_day))
    if errands.seeks_witch(public):
        errands.search_fog(public, team)
    chores.shop(public, team, point)
    defence.hunt(min(day + 1, last_day))
    chores.visit_wells(public, team)
    finds.collect(public, team, point)

    day = max(_day_of_gathering(public, team, last_day), min(last_day, 1))
    return Plan([each.stops for each in team], day, outlook.last_foes_space(public, day), last_day)


def _all_out(public: Public, last_day: int) -> Plan:
    return Plan([[] for _ in public.heroes], 0, outlook.last_foes_space(public, 0), last_day)


def _day_of_gathering(public: Public, team: list[Itinerary], last_day: int) -> int:
    for day in range(last_day):
        space = outlook.last_foes_space(public, day)
        if all(each.day_of_arrival(space, last_battle.ROUNDS) <= day for each in team):
            return day
    return last_day
