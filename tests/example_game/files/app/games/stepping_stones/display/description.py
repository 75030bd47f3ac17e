"""The board in words."""

from app.engine.board_description import BoardDescription, Exit, Piece, Place
from app.games.stepping_stones.data.river import FAR_BANK, PLACES
from app.games.stepping_stones.view import View
from app.text.messages import Text, noun, say


def _place(index: int, name: Text) -> Place:
    exits = () if index == FAR_BANK else (Exit(str(index + 1)),)
    return Place(name, say("The river"), say("{Place}.", place=name), exits)


_PLACES = {str(index): _place(index, name) for index, name in enumerate(PLACES)}


def describe(view: View) -> BoardDescription:
    runners = (Piece(noun("a runner"), str(place), seat) for seat, place in enumerate(view.runners))
    secrets = (say("Stone {number} is loose.", number=view.loose),) if view.loose else ()
    return BoardDescription(_PLACES, tuple(runners), secrets=secrets)
