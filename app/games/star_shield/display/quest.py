"""The goals, and the cards that have been read."""

from msgspec import Struct
from msgspec.structs import replace

from app.engine.drawing import Point
from app.games.star_shield.data.events import EVENTS, EventCard, InForce
from app.games.star_shield.data.star_cards import VARKUR_LETTER
from app.games.star_shield.data.stories import STORIES, Story
from app.games.star_shield.display.faces import FIGURES
from app.games.star_shield.display.preview import castle_falls
from app.games.star_shield.display.scenery.geometry import FIELDS
from app.games.star_shield.queries import clues, goals
from app.games.star_shield.queries.forecast import Doom, Forecast
from app.games.star_shield.view import View
from app.text.messages import Term, Text, Verbatim, plural, say, sentences

_LAST_FOES_DOOMS = {
    Doom.FIRE: say("Andor burns at sunrise!"),
    Doom.BRIDGE: say("The last bridge falls at sunrise!"),
    Doom.WALLS: say("The walls break at sunrise!"),
    Doom.TIME: say("Time runs out at sunrise!"),
}


class ShownGoal(Struct, frozen=True):
    goal: goals.Goal
    mood: str


class Flag(Struct, frozen=True):
    space: int
    at: Point
    aim: Text


class ShownEvent(Struct, frozen=True):
    when: Text
    card: EventCard
    in_force: bool = False


class Card(Struct, frozen=True):
    face: Term
    kind: Text
    text: Text
    figure: str | None


class EventCards(Struct, frozen=True):
    day: int
    cards: tuple[Card, ...]


def shown_goals(view: View, forecast: Forecast) -> tuple[ShownGoal, ...]:
    castle, errand, last_foe = goals.goals(view)
    return (
        _castle(view, castle, forecast),
        _errand(errand, forecast),
        _last_foe(view, last_foe, forecast),
    )


def _errand(goal: goals.Goal, forecast: Forecast) -> ShownGoal:
    if forecast.doom is Doom.HERB:
        return _in_danger(goal, say("The herb is lost at sunrise!"))
    return _plain(goal)


def _in_danger(goal: goals.Goal, standing: Text, exclaimed: bool = True) -> ShownGoal:
    return ShownGoal(replace(goal, standing=standing, exclaimed=exclaimed), "in-danger")


def _plain(goal: goals.Goal) -> ShownGoal:
    return ShownGoal(goal, "met" if goal.met else "open")


def _castle(view: View, goal: goals.Goal, forecast: Forecast) -> ShownGoal:
    if view.last_foe_beaten:
        return ShownGoal(replace(goal, standing=say("It stands")), "met")
    if castle_falls(view, forecast):
        surplus = forecast.intruders - view.free_shields
        if surplus > 0:
            standing = plural(
                "It falls at sunrise! Stop {n} creature",
                "It falls at sunrise! Stop {n} creatures",
                surplus,
            )
        else:
            standing = say("It falls at sunrise! Stop the threat")
        return _in_danger(goal, standing, exclaimed=False)
    if forecast.intruders:
        standing = plural(
            "{n} creature will get in, but it holds",
            "{n} creatures will get in, but it holds",
            forecast.intruders,
        )
        return ShownGoal(replace(goal, standing=standing), "at-risk")
    return ShownGoal(goal, "open")


def _last_foe(view: View, goal: goals.Goal, forecast: Forecast) -> ShownGoal:
    if goal.met:
        return _plain(goal)
    if forecast.doom in _LAST_FOES_DOOMS:
        return _in_danger(goal, _LAST_FOES_DOOMS[forecast.doom])
    if forecast.fatal_boulder:
        explained = replace(
            goal, aim=say("{standing}. {aim}", standing=goal.standing, aim=goal.aim)
        )
        return _in_danger(explained, say("The walls may break at sunrise!"))
    if clue := clues.seeking(view):
        how = clues.HOW_TO_WIN_THE_CLUE[clue]
        warning = say(
            "It grows stronger at {letter}, unless you have the Star Shield.",
            letter=Verbatim(VARKUR_LETTER),
        )
        goal = replace(goal, aim=sentences(goal.aim, warning, how))
    return _plain(goal)


def flags(view: View) -> tuple[Flag, ...]:
    """Where the second goal needs the heroes. The last foe is plain enough without one."""
    errand = goals.errand(view)
    return tuple(Flag(space, FIELDS[space].at, errand.aim) for space in errand.spaces)


def events(view: View) -> tuple[ShownEvent, ...]:
    shown = [
        ShownEvent(_how_long(EVENTS[number]), EVENTS[number], in_force=True)
        for number in view.events_in_force
    ]
    if view.latest_event is not None and view.latest_event not in view.events_in_force:
        shown.append(ShownEvent(say("Latest"), EVENTS[view.latest_event]))
    if view.foreseen is not None and view.omen and view.omen.on_top:
        shown.append(ShownEvent(say("You foresaw"), EVENTS[view.foreseen], in_force=True))
    return tuple(shown)


def _how_long(card: EventCard) -> Text:
    return say("Today") if card.effect == InForce(today_only=True) else say("Lasting")


def _card(card: EventCard | Story, kind: Text) -> Card:
    return Card(card.term, kind, card.text, FIGURES.get(card.icon))


def event_cards(view: View) -> EventCards:
    return EventCards(view.day, tuple(_card(event.card, event.when) for event in events(view)))


def stories(view: View) -> tuple[Card, ...]:
    return tuple(_card(STORIES[key], STORIES[key].label) for key in view.cards_read)


def start_cards(view: View) -> tuple[Story, ...]:
    """They lie open until one of the viewer's heroes has moved, however quick the bots are."""
    if view.day > 1:
        return ()
    own = [view.heroes[seat] for seat in view.seats] or view.heroes
    if any(hero.hour or hero.day_ended for hero in own):
        return ()
    first = STORIES[view.cards_read[0]]
    return (first, STORIES[view.star.task]) if view.star else (first,)
