"""SS-12: hours and overtime."""

from app.games.star_shield.data import events, things
from app.games.star_shield.data.heroes import FREE_HOURS, LAST_HOUR, OVERTIME_COST
from app.games.star_shield.state import Hero, Public
from app.text.messages import Text, all_of


def last_hour(public: Public) -> int:
    return LAST_HOUR - (events.SHORT_DAY in public.events_in_force)


def overtime(public: Public, hour: int) -> int:
    """The willpower that it costs to reach this hour."""
    if hour <= FREE_HOURS:
        return 0
    if hour == FREE_HOURS + 1:
        return 0 if events.LONG_DAY in public.events_in_force else OVERTIME_COST
    weary = events.WEARY_DAY in public.events_in_force
    return events.WEARY_OVERTIME_COST if weary else OVERTIME_COST


def cost(public: Public, hero: Hero, hours: int = 1) -> int:
    if hero.hour + hours <= FREE_HOURS:
        return 0
    return sum(overtime(public, hero.hour + 1 + later) for later in range(hours))


def free_hours_left(public: Public, hero: Hero) -> int:
    hours = range(hero.hour + 1, last_hour(public) + 1)
    return sum(not overtime(public, hour) for hour in hours)


def can_spend(public: Public, hero: Hero, hours: int = 1) -> bool:
    in_time = not hero.day_ended and hero.hour + hours <= last_hour(public)
    return in_time and cost(public, hero, hours) < hero.willpower


def price(public: Public, hero: Hero, hours: int = 1) -> Text:
    time = things.hours(hours).name
    willpower = cost(public, hero, hours)
    return all_of([time, things.willpower(willpower).name]) if willpower else time
