"""The room once its game has started."""

from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from app.engine.match import AnyMatch
from app.engine.phrases import Seat
from app.engine.play import Figure
from app.rooms import planning, seating
from app.rooms.room import Room
from app.web.screens import controls, house, people
from app.web.templating import Cast, Fragment, phrase_html
from app.web.visitors import Visitor, room_path

TEMPLATE = "regions/table.html"


class ShownProspect(NamedTuple):
    label: Markup
    odds: Fraction


class ShownPrompt(NamedTuple):
    title: Markup
    advice: Markup
    yours: bool = False
    prospects: tuple[ShownProspect, ...] = ()
    players: tuple[people.Person, ...] = ()
    spectating: bool = False


class Countdown(NamedTuple):
    key: int
    """Of the decision: a move that leaves it standing does not restart its pause."""
    seconds: float


class Tools(NamedTuple):
    menus: tuple[controls.Menu, ...]
    hint: bool
    undo: str | None
    listing: bool
    suggest: bool = False


class Rematch(NamedTuple):
    next_room: str | None
    may_ask: bool
    follows: bool
    """Pages that saw the game end go on to the next by themselves."""


class Ending(NamedTuple):
    title: str
    reason: Markup
    epilogue: str
    winners: Cast
    figures: tuple[Figure, ...]
    rematch: Rematch
    room_path: str


def regions(room: Room, match: AnyMatch, visitor: Visitor) -> dict[str, Fragment]:
    seats = seating.seats_of(room.roster, visitor.browser)
    view = match.view(seats)
    shown = people.regions(room, visitor) | house.regions(room, visitor)
    players = people.people(room, visitor, room.roster.players)
    for person in players:
        shown[f"seat-{person.seat}"] = Fragment(people.TEMPLATE, "person", person)
    for region in room.game.display.regions(view):
        template = f"games/{room.game.id}/{'pieces' if region.on_board else 'panels'}.html"
        shown[region.name] = Fragment(template, region.macro, region.shows, region.on_board)

    cast = people.cast_of(room)
    awaited = not seats.isdisjoint(match.waiting_for)
    every_action = match.actions_of(seats)
    actions = controls.without_repeats(every_action, match.waiting_for)
    barred = match.prompt.barred if match.prompt and awaited else ()
    marks = controls.marks(actions, room.game.display.spots(view) if actions else {}, barred)
    suggest = bool(planning.advisees(match, room.roster, seats))
    tools = Tools(
        controls.menus(actions, cast), awaited, match.undo_id(seats), bool(actions), suggest
    )
    listing = tuple(controls.button(action, cast, len(seats) > 1) for action in every_action)
    ending = _ending(room, match, visitor, cast)
    buttons = Fragment(TEMPLATE, "buttons", controls.buttons(actions, cast))
    return shown | {
        "countdown": Fragment(TEMPLATE, "countdown", _countdown(room, match)),
        "prompt": Fragment(TEMPLATE, "prompt", _prompt(match, cast, seats, players)),
        "buttons": Fragment(TEMPLATE, "play_again", ending.rematch) if ending else buttons,
        "tools": Fragment(TEMPLATE, "tools", tools),
        "listing": Fragment(TEMPLATE, "listing", listing),
        "marks": Fragment(TEMPLATE, "marks", marks, on_board=True),
        "next-screen": Fragment(TEMPLATE, "next_screen", room.roster.next_room),
        "ending": Fragment(TEMPLATE, "ending", ending),
    }


def _countdown(room: Room, match: AnyMatch) -> Countdown | None:
    run_as = room.roster.house
    if run_as.paused_by or run_as.proposal:
        return None
    if match.pause:
        return Countdown(hash(match.decision), match.pause.seconds)
    timed = run_as.turn_seconds and any(not room.roster.players[s].bot for s in match.waiting_for)
    return (
        Countdown(hash((match.move, run_as.turn_seconds)), run_as.turn_seconds) if timed else None
    )


def _prompt(
    match: AnyMatch,
    cast: Cast,
    seats: frozenset[Seat],
    players: tuple[people.Person, ...],
) -> ShownPrompt:
    prompt = match.prompt
    if prompt is None:
        assert match.result
        return ShownPrompt(
            Markup.escape(match.result.title), phrase_html(match.result.reason, cast)
        )
    if seats.isdisjoint(match.waiting_for):
        awaited = Markup(" and ").join(cast[seat] for seat in match.waiting_for)
        title = Markup("Waiting for {}").format(awaited or "a moment")
        return ShownPrompt(
            title, phrase_html(prompt.waiting, cast), players=players, spectating=not seats
        )
    prospects = tuple(
        ShownProspect(phrase_html(prospect.label, cast), prospect.odds)
        for prospect in prompt.prospects
    )
    return ShownPrompt(
        phrase_html(prompt.title, cast), phrase_html(prompt.advice, cast), True, prospects
    )


def _ending(room: Room, match: AnyMatch, visitor: Visitor, cast: Cast) -> Ending | None:
    result, roster = match.result, room.roster
    if result is None:
        return None
    rematch = Rematch(
        roster.next_room and room_path(roster.next_room),
        seating.took_part(roster, visitor.browser),
        roster.house.restarted,
    )
    winners = tuple(cast[seat] for seat in result.winners)
    reason = phrase_html(result.reason, cast)
    path = room_path(room.id)
    return Ending(result.title, reason, result.epilogue, winners, result.figures, rematch, path)
