"""Choosing how far to walk towards a stop, and getting ready for it."""

from collections import Counter
from collections.abc import Sequence

from app.engine.offers import Offer
from app.games.star_shield.bot import clock, distances, outlook
from app.games.star_shield.bot.itinerary import Stop
from app.games.star_shield.bot.menu import Menu
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.data.heroes import FREE_HOURS
from app.games.star_shield.data.things import HOURGLASS_HOURS
from app.games.star_shield.rules import foes, movement, routes, walking
from app.games.star_shield.state import Hero, Public, Walk


def towards(
    public: Public, hero: Hero, menu: Menu, stop: Stop, leading: Sequence[Follower] = ()
) -> Offer | None:
    """The next offer to take. None if no walk today brings the hero nearer."""
    urgent = stop.last_day == 0
    with_farmer = Follower.FARMER in leading
    perils = routes.farmers_perils(public) if with_farmer else set()
    steps = distances.steps_to(stop.space, public.broken_bridges, perils)
    if steps[hero.space] == distances.UNREACHABLE:
        steps = distances.table(public.broken_bridges)[stop.space]
    reach = int(bool(stop.foe) and foes.shoots(hero))

    hours = clock.at_a_pinch(public, hero) if urgent else clock.at_ease(public, hero)
    free_hours = max(FREE_HOURS - hero.hour, 0)
    if clock.from_hourglass(hero):
        hours = min(hours, max(free_hours, HOURGLASS_HOURS - hero.hour))
    if stop.first_day and steps[hero.space] - free_hours + stop.hours <= FREE_HOURS:
        hours, wine = free_hours, 0
    else:
        lacking = steps[hero.space] - reach + stop.hours - free_hours - clock.from_hourglass(hero)
        wine = min(max(lacking, 0), clock.wine(hero), steps[hero.space])

    unsafe = set()
    if with_farmer:
        unsafe = {*outlook.days(public)[1].trodden, *(token.space for token in public.fog)}
    trips = [
        trip
        for trip in routes.trips(public, hero, Walk(leading=list(leading), wine=wine))
        if trip.hour - hero.hour <= hours and not trip.loses_farmer
    ]

    def remoteness(trip: routes.Trip) -> float:
        end = trip.route[-1]
        left = max(steps[end] - reach, 0)
        return left + 2.5 * (left > 0 and end in unsafe) + 0.01 * trip.effort + 0.9 * trip.burnt

    best = min(trips, key=remoteness, default=None)
    if best is None or remoteness(best) >= steps[hero.space] - reach + 2.5 * (hero.space in unsafe):
        return None
    return _prepare(public, menu, leading, wine) or menu.first(
        walking.WalkRoute, lambda step: step.route[-1] == best.route[-1]
    )


def _prepare(public: Public, menu: Menu, leading: Sequence[Follower], wine: int) -> Offer | None:
    walk = public.walk or Walk()
    if walk.wine < wine:
        return menu.first(movement.PledgeWine)
    waiting = Counter(leading) - Counter(walk.leading)
    return menu.first(movement.Lead, lambda step: step.follower in waiting)
