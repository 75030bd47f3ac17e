"""A game's description of its board, put in the order in which one viewer wants it."""

from collections import defaultdict
from typing import NamedTuple

from markupsafe import Markup

from app.engine.board_description import BoardDescription, Exit
from app.engine.match import AnyMatch
from app.engine.seats import Seat
from app.text.languages import Language
from app.text.messages import Text, say
from app.web.render.fragments import Fragment, render
from app.web.render.templating import macro
from app.web.render.text import Cast

TEMPLATE = "regions/board-description.html"


class Named(NamedTuple):
    name: Text
    player: Markup | None = None


class Standing(NamedTuple):
    who: Named
    where: Text


class Listed(NamedTuple):
    explanation: Text
    here: tuple[Named, ...]
    ways: tuple[Text, ...]


class Area(NamedTuple):
    name: Text
    places: tuple[Markup, ...]
    """Rendered one by one, since a move changes few of them."""


class Surroundings(NamedTuple):
    standing: Standing
    place: Listed
    beyond: tuple[tuple[Named, ...], ...]
    """What is at the end of each way."""


class Described(NamedTuple):
    own: tuple[Surroundings, ...]
    pieces: tuple[Standing, ...]
    notes: tuple[Text, ...]
    secrets: tuple[Text, ...]
    areas: tuple[Area, ...]


def html(match: AnyMatch, seats: frozenset[Seat], cast: Cast, language: Language) -> Markup:
    describe = match.game.display.describe
    board = describe(match.view(seats)) if describe else BoardDescription({}, ())
    pieces = tuple(
        Standing(
            Named(piece.name, None if piece.seat is None else cast[piece.seat]),
            board.places[piece.place].name,
        )
        for piece in board.pieces
    )
    listed = _listed(board, pieces)
    own = tuple(
        Surroundings(
            standing,
            listed[piece.place],
            tuple(listed[way.to].here for way in board.places[piece.place].exits),
        )
        for piece, standing in zip(board.pieces, pieces, strict=True)
        if piece.seat in seats
    )
    shown = Described(own, pieces, board.notes, board.secrets, _areas(board, listed, language))
    # A whole description is large and seldom asked for twice, so it stays out of the cache.
    return Markup(macro(TEMPLATE, "description", shown, language))


def _listed(board: BoardDescription, pieces: tuple[Standing, ...]) -> dict[str, Listed]:
    company: defaultdict[str, list[Named]] = defaultdict(list)
    for piece, standing in zip(board.pieces, pieces, strict=True):
        company[piece.place].append(standing.who)
    return {
        key: Listed(
            place.explanation,
            (*company[key], *map(Named, place.things)),
            tuple(_in_words(board, way) for way in place.exits),
        )
        for key, place in board.places.items()
    }


def _in_words(board: BoardDescription, way: Exit) -> Text:
    name = board.places[way.to].name
    return say("{place}, {how}", place=name, how=way.how) if way.how else name


def _areas(
    board: BoardDescription, listed: dict[str, Listed], language: Language
) -> tuple[Area, ...]:
    by_area: defaultdict[Text, list[Markup]] = defaultdict(list)
    for key, place in board.places.items():
        by_area[place.area].append(render(Fragment(TEMPLATE, "place", listed[key]), language))
    return tuple(Area(name, tuple(places)) for name, places in by_area.items())
