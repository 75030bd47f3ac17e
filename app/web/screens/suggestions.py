"""The awaited player's moves, for a waiting player to pick a suggestion from, and kept notes."""

from markupsafe import Markup
from msgspec.structs import replace

from app.engine.match import Action
from app.engine.seats import Seat
from app.rooms.play import suggestions
from app.rooms.room import Room
from app.text.languages import Language
from app.text.messages import say
from app.web.render.regions import morph
from app.web.screens import marks, people
from app.web.screens.buttons import Look, with_seat


def choices(room: Room, seats: frozenset[Seat], language: Language) -> str:
    match = room.match
    actions = suggestions.suggestible(match, room.roster, seats) if match else []
    spots = room.game.display.spots(match.view(seats)) if match else {}
    several = len({action.offer.seat for action in actions}) > 1
    look = Look(people.cast_of(room), language)
    on_board = morph("suggestible-marks", marks.html(actions, spots, {}, look), on_board=True)
    buttons = "".join([_button(with_seat(each) if several else each, look) for each in actions])
    return on_board + morph("suggestible", buttons)


def _button(action: Action, look: Look) -> str:
    offer = replace(action.offer, label=say("Suggest: {move}", move=action.offer.label))
    return (
        f'<button type="button" class="button" value="{action.id}" data-action="{action.id}" '
        f"data-suggests>{look.content(offer)}</button>"
    )


def kept_notes(gestures_json: str) -> str:
    return morph("kept-notes", Markup('<data value="{}"></data>').format(gestures_json))
