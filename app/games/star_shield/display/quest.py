"""The goals, and the cards that have been read."""

from msgspec import Struct
from msgspec.structs import replace

from app.engine.drawing import Point
from app.engine.phrases import counted
from app.games.star_shield import goals
from app.games.star_shield.data.board import CASTLE
from app.games.star_shield.data.events import EVENTS, EventCard, InForce
from app.games.star_shield.data.star_cards import VARKUR_LETTER
from app.games.star_shield.data.stories import STORIES, Story
from app.games.star_shield.display.preview import castle_falls
from app.games.star_shield.rules import search
from app.games.star_shield.rules.forecast import Forecast
from app.games.star_shield.scenery.geometry import FIELDS
from app.games.star_shield.view import View


class ShownGoal(Struct, frozen=True):
    goal: goals.Goal
    mood: str


class Flag(Struct, frozen=True):
    space: int
    at: Point
    aim: str


class ShownEvent(Struct, frozen=True):
    when: str
    card: EventCard
    in_force: bool = False


class EventCards(Struct, frozen=True):
    day: int
    events: tuple[ShownEvent, ...]


def shown_goals(view: View, forecast: Forecast) -> tuple[ShownGoal, ...]:
    castle, errand, last_foe = goals.goals(view)
    return _castle(view, castle, forecast), _plain(errand), _last_foe(view, last_foe, forecast)


def _plain(goal: goals.Goal) -> ShownGoal:
    return ShownGoal(goal, "met" if goal.met else "open")


def _castle(view: View, goal: goals.Goal, forecast: Forecast) -> ShownGoal:
    if view.last_foe_beaten:
        return ShownGoal(replace(goal, standing="It stands"), "met")
    if castle_falls(view, forecast):
        surplus = forecast.intruders - view.free_shields
        culprit = counted(surplus, "creature") if surplus > 0 else "the threat"
        standing = f"It falls at sunrise! Stop {culprit}"
        return ShownGoal(replace(goal, standing=standing), "in-danger")
    if forecast.intruders:
        standing = f"{forecast.intruders} in at sunrise, room for {view.free_shields}"
        return ShownGoal(replace(goal, standing=standing), "at-risk")
    return ShownGoal(goal, "open")


def _last_foe(view: View, goal: goals.Goal, forecast: Forecast) -> ShownGoal:
    """A sunrise that loses the game with the castle still standing is this goal's to tell."""
    herb_is_lost = any(
        creature.has_herb and CASTLE in forecast.routes[creature.id] for creature in view.creatures
    )
    if forecast.doom and not (goal.met or herb_is_lost or castle_falls(view, forecast)):
        return ShownGoal(replace(goal, standing="Time runs out at sunrise!"), "in-danger")
    if (clue := search.seeking(view)) and not goal.met:
        how = search.HOW_TO_WIN_THE_CLUE[clue]
        warning = f"It grows stronger at {VARKUR_LETTER}, unless you have the Star Shield."
        goal = replace(goal, aim=f"{goal.aim} {warning} {how}")
    return _plain(goal)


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


def stories(view: View) -> tuple[Story, ...]:
    return tuple(STORIES[key] for key in view.cards_read)


def start_cards(view: View) -> tuple[Story, ...]:
    """They lie open until one of the viewer's heroes has moved, however quick the bots are."""
    if view.day > 1:
        return ()
    own = [view.heroes[seat] for seat in view.seats] or view.heroes
    if any(hero.hour or hero.day_ended for hero in own):
        return ()
    first, *others = (story for story in stories(view) if story.letter.startswith("A"))
    # The task is what a player must not miss, and a phone shows only the top.
    task = STORIES[view.star.task] if view.star else None
    return (first, *sorted(others, key=lambda story: story is not task))
