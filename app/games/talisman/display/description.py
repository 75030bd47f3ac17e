"""The board in words."""

from collections.abc import Iterator
from functools import reduce

from app.engine.board_description import BoardDescription, Exit, Piece, Place
from app.games.talisman.data import board
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.passages import sentence
from app.games.talisman.data.terms import Asset
from app.games.talisman.display import faces
from app.games.talisman.display.board import lying_on
from app.games.talisman.view import View
from app.text.messages import Text, commas, noun, say, sentences

_CROSSINGS = {
    (board.SENTINEL, board.BRIDGE_HEAD): say("over the bridge"),
    (board.PORTAL, board.PLAIN_OF_PERIL): say("through the Portal"),
    (board.VALLEY_OF_FIRE, board.CROWN): None,
}


def _exits(space: str) -> Iterator[Exit]:
    if space != board.CROWN:
        yield Exit(board.along(space, 1), say("clockwise"))
        yield Exit(board.along(space, -1), say("anticlockwise"))
    for ends, how in _CROSSINGS.items():
        if space in ends:
            yield from (Exit(end, how) for end in ends if end != space)
    yield from (Exit(bank, say("across the river")) for bank in board.opposite(space))


def _bare(space: str) -> Place:
    name, face = board.place(space).name, faces.of_space(space)
    return Place(name, face.kind, sentences(sentence(name), face.text), tuple(_exits(space)))


_BARE = {space: _bare(space) for space in board.SPACES}


def describe(view: View) -> BoardDescription:
    places = {
        space: place._replace(things=tuple(_things(view, space))) for space, place in _BARE.items()
    }
    pieces = [
        Piece(noun("the {character}", character=each.term.name), each.space, each.seat)
        for each in view.characters
        if each.alive and each.space
    ]
    if view.reaper:
        pieces.append(Piece(noun("the Grim Reaper"), view.reaper))
    lying = (
        say("At {space}: {things}.", space=place.name, things=reduce(_with_semicolon, place.things))
        for place in places.values()
        if place.things
    )
    stocks = commas(
        say("{card} {count}", card=CARDS[ware].name, count=left)
        for ware, left in sorted(view.stock.items())
    )
    return BoardDescription(
        places, tuple(pieces), (*lying, say("In stock: {cards}.", cards=stocks))
    )


def _with_semicolon(first: Text, second: Text) -> Text:
    """The title of a card has commas of its own."""
    return say("{first}; {second}", first=first, second=second)


def _things(view: View, space: str) -> Iterator[Text]:
    yield from (face.title for face in lying_on(view, space))
    if gold := view.gold_lying.get(space):
        yield Asset.GOLD.counted(gold)
