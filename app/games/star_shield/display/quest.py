"""The goals, and the cards that have been read."""

from typing import NamedTuple

from app.engine.drawing import Point
from app.engine.phrases import counted
from app.games.star_shield import goals
from app.games.star_shield.data.events import EVENTS, EventCard, InForce
from app.games.star_shield.data.stories import STORIES, Story
from app.games.star_shield.display.preview import castle_falls
from app.games.star_shield.rules.forecast import Forecast
from app.games.star_shield.scenery.geometry import FIELDS
from app.games.star_shield.view import View


class ShownGoal(NamedTuple):
    goal: goals.Goal
    mood: str


class Flag(NamedTuple):
    space: int
    at: Point
    aim: str


class ShownEvent(NamedTuple):
    when: str
    card: EventCard
    in_force: bool = False


class Chronicle(NamedTuple):
    day: int
    events: tuple[ShownEvent, ...]
    stories: tuple[Story, ...]


def shown_goals(view: View, forecast: Forecast) -> tuple[ShownGoal, ...]:
    castle, *others = goals.goals(view)
    if castle_falls(view, forecast):
        first = ShownGoal(castle._replace(standing="It falls at the next sunrise!"), "in-danger")
    elif forecast.intruders:
        standing = f"Sunrise takes {forecast.intruders} of {counted(view.free_shields, 'shield')}"
        first = ShownGoal(castle._replace(standing=standing), "at-risk")
    else:
        first = ShownGoal(castle, "open")
    return (first, *(ShownGoal(goal, "met" if goal.met else "open") for goal in others))


def flags(view: View) -> tuple[Flag, ...]:
    """Where the second goal needs the heroes. The last foe is plain enough without one."""
    _, errand, _ = goals.goals(view)
    return tuple(Flag(space, FIELDS[space].at, errand.aim) for space in errand.spaces)


def events(view: View) -> tuple[ShownEvent, ...]:
    shown = [
        ShownEvent(_how_long(EVENTS[number]), EVENTS[number], in_force=True)
        for number in view.events_in_force
    ]
    if view.latest_event is not None and view.latest_event not in view.events_in_force:
        shown.append(ShownEvent("Latest", EVENTS[view.latest_event]))
    if view.foreseen is not None and view.omen and view.omen.on_top:
        shown.append(ShownEvent("You foresaw", EVENTS[view.foreseen], in_force=True))
    return tuple(shown)


def _how_long(card: EventCard) -> str:
    return "Today" if card.effect == InForce(today_only=True) else "Lasting"


def chronicle(view: View) -> Chronicle:
    return Chronicle(view.day, events(view), tuple(STORIES[key] for key in view.cards_read))


def start_cards(view: View) -> tuple[Story, ...]:
    """They lie open until one of the viewer's heroes has moved, however quick the bots are."""
    own = [view.heroes[seat] for seat in view.seats] or view.heroes
    if view.day > 1 or any(hero.hour or hero.day_ended for hero in own):
        return ()
    read = (STORIES[key] for key in view.cards_read)
    return tuple(story for story in read if story.letter.startswith("A"))
