"""A game's description of its board, arranged for one viewer, whose own pieces come first."""

from collections import defaultdict
from typing import NamedTuple

from markupsafe import Markup

from app.engine.board_description import BoardDescription, Exit
from app.engine.match import AnyMatch
from app.engine.seats import Seat
from app.text.languages import Language
from app.text.messages import Text, say
from app.web.render.templating import cached_macro, macro
from app.web.render.text import Cast

TEMPLATE = "regions/board-description.html"


class Occupant(NamedTuple):
    """A piece or a thing in a place, and the player whom it belongs to."""

    name: Text
    player: Markup | None = None


class PiecePosition(NamedTuple):
    occupant: Occupant
    place: Text


class ShownPlace(NamedTuple):
    explanation: Text
    here: tuple[Occupant, ...]
    exits: tuple[Text, ...]


class Area(NamedTuple):
    key: str
    """Of its first place. Unlike its position, this stays the same when other areas appear."""
    name: Text
    places: tuple[Markup, ...]
    """Rendered one by one, since a move changes few of them."""


class Surroundings(NamedTuple):
    """Of one of the viewer's own pieces."""

    piece: PiecePosition
    place: ShownPlace
    beyond: tuple[tuple[Occupant, ...], ...]
    """What is at the end of each exit."""


class ShownDescription(NamedTuple):
    own: tuple[Surroundings, ...]
    pieces: tuple[PiecePosition, ...]
    notes: tuple[Text, ...]
    secrets: tuple[Text, ...]
    areas: tuple[Area, ...]


def html(match: AnyMatch, seats: frozenset[Seat], cast: Cast, language: Language) -> Markup:
    describe = match.game.display.describe
    board = describe(match.view(seats)) if describe else BoardDescription({}, ())
    pieces = tuple(
        PiecePosition(
            Occupant(piece.name, None if piece.seat is None else cast[piece.seat]),
            board.places[piece.place].name,
        )
        for piece in board.pieces
    )
    places = _places(board, pieces)
    own = tuple(
        Surroundings(
            position,
            places[piece.place],
            tuple(places[way.to].here for way in board.places[piece.place].exits),
        )
        for piece, position in zip(board.pieces, pieces, strict=True)
        if piece.seat in seats
    )
    shown = ShownDescription(
        own, pieces, board.notes, board.secrets, _areas(board, places, language)
    )
    # A whole description is large and seldom asked for twice, so it stays out of the cache.
    return Markup(macro(TEMPLATE, "description", shown, language))


def _places(board: BoardDescription, pieces: tuple[PiecePosition, ...]) -> dict[str, ShownPlace]:
    occupants: defaultdict[str, list[Occupant]] = defaultdict(list)
    for piece, position in zip(board.pieces, pieces, strict=True):
        occupants[piece.place].append(position.occupant)
    return {
        key: ShownPlace(
            place.explanation,
            (*occupants[key], *map(Occupant, place.things)),
            tuple(_exit_text(board, way) for way in place.exits),
        )
        for key, place in board.places.items()
    }


def _exit_text(board: BoardDescription, way: Exit) -> Text:
    name = board.places[way.to].name
    return say("{place}, {how}", place=name, how=way.how) if way.how else name


def _areas(
    board: BoardDescription, places: dict[str, ShownPlace], language: Language
) -> tuple[Area, ...]:
    def rendered(key: str) -> Markup:
        return Markup(cached_macro(TEMPLATE, "place", places[key], language))

    by_area: defaultdict[Text, list[str]] = defaultdict(list)
    for key, place in board.places.items():
        by_area[place.area].append(key)
    return tuple(Area(keys[0], name, tuple(map(rendered, keys))) for name, keys in by_area.items())
