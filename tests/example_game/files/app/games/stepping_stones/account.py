"""The board in words."""

from app.engine.board_description import Account, Exit, Piece, Place
from app.games.stepping_stones.state import FAR_BANK, PLACES
from app.games.stepping_stones.view import View


def _place(index: int, name: str) -> Place:
    exits = () if index == FAR_BANK else (Exit(str(index + 1)),)
    return Place(name, "The river", f"{name.capitalize()}.", exits)


_PLACES = {str(index): _place(index, name) for index, name in enumerate(PLACES)}


def account(view: View) -> Account:
    runners = (Piece("a runner", str(place), seat) for seat, place in enumerate(view.runners))
    secrets = (f"Stone {view.loose} is loose.",) if view.loose else ()
    return Account(_PLACES, tuple(runners), secrets=secrets)
