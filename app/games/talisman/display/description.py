"""The board in words."""

from collections.abc import Iterator

from app.engine.board_description import Account, Exit, Piece, Place
from app.games.talisman.data import board
from app.games.talisman.display import faces
from app.games.talisman.display.board import lying_on
from app.games.talisman.view import View

_CROSSINGS = {
    (board.SENTINEL, board.BRIDGE_HEAD): "over the bridge",
    (board.PORTAL, board.PLAIN_OF_PERIL): "through the Portal",
    (board.VALLEY_OF_FIRE, board.CROWN): "",
}


def _exits(space: str) -> Iterator[Exit]:
    if space != board.CROWN:
        yield Exit(board.along(space, 1), "clockwise")
        yield Exit(board.along(space, -1), "anticlockwise")
    for ends, how in _CROSSINGS.items():
        if space in ends:
            yield from (Exit(end, how) for end in ends if end != space)
    yield from (Exit(bank, "across the river") for bank in board.opposite(space))


def _bare(space: str) -> Place:
    name = board.place(space).name
    explanation = f"{name[0].upper()}{name[1:]}. {faces.of_space(space).text}"
    return Place(name, faces.of_space(space).kind, explanation, tuple(_exits(space)))


_BARE = {space: _bare(space) for space in board.SPACES}


def account(view: View) -> Account:
    places = {
        space: place._replace(things=tuple(_things(view, space))) for space, place in _BARE.items()
    }
    pieces = [
        Piece(f"the {character.term.name}", character.space, character.seat)
        for character in view.characters
        if character.alive and character.space
    ]
    if view.reaper:
        pieces.append(Piece("the Grim Reaper", view.reaper))
    lying = (
        f"At {place.name}: {'; '.join(place.things)}." for place in places.values() if place.things
    )
    stocks = ", ".join(f"{name} {left}" for name, left in sorted(view.stock.items()))
    return Account(places, tuple(pieces), (*lying, f"In stock: {stocks}."))


def _things(view: View, space: str) -> Iterator[str]:
    yield from (face.title for face in lying_on(view, space))
    if gold := view.gold_lying.get(space):
        yield f"{gold} gold"
