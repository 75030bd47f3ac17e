"""A game's account of its board, put in the order in which one viewer wants it."""

from collections import defaultdict
from typing import NamedTuple

from markupsafe import Markup

from app.engine.board_description import Account, Exit
from app.engine.match import AnyMatch
from app.engine.seats import Seat
from app.web.render.templating import Cast, Fragment, macro, render

TEMPLATE = "regions/account.html"


class Named(NamedTuple):
    name: str
    player: Markup | None = None


class Standing(NamedTuple):
    who: Named
    where: str


class Listed(NamedTuple):
    explanation: str
    here: tuple[Named, ...]
    ways: tuple[str, ...]


class Area(NamedTuple):
    name: str
    places: tuple[Markup, ...]
    """Rendered one by one, since a move changes few of them."""


class Surroundings(NamedTuple):
    standing: Standing
    place: Listed
    beyond: tuple[tuple[Named, ...], ...]
    """What is at the end of each way."""


class Told(NamedTuple):
    own: tuple[Surroundings, ...]
    pieces: tuple[Standing, ...]
    notes: tuple[str, ...]
    secrets: tuple[str, ...]
    areas: tuple[Area, ...]


def told(match: AnyMatch, seats: frozenset[Seat], cast: Cast) -> Markup:
    tell = match.game.display.account
    account = tell(match.view(seats)) if tell else Account({}, ())
    pieces = tuple(
        Standing(
            Named(piece.name, None if piece.seat is None else cast[piece.seat]),
            account.places[piece.place].name,
        )
        for piece in account.pieces
    )
    listed = _listed(account, pieces)
    own = tuple(
        Surroundings(
            standing,
            listed[piece.place],
            tuple(listed[way.to].here for way in account.places[piece.place].exits),
        )
        for piece, standing in zip(account.pieces, pieces, strict=True)
        if piece.seat in seats
    )
    shown = Told(own, pieces, account.notes, account.secrets, _areas(account, listed))
    # A whole account is large and seldom asked for twice, so it stays out of the cache.
    return Markup(macro(TEMPLATE, "account", shown))


def _listed(account: Account, pieces: tuple[Standing, ...]) -> dict[str, Listed]:
    company: defaultdict[str, list[Named]] = defaultdict(list)
    for piece, standing in zip(account.pieces, pieces, strict=True):
        company[piece.place].append(standing.who)
    return {
        key: Listed(
            place.explanation,
            (*company[key], *map(Named, place.things)),
            tuple(_in_words(account, way) for way in place.exits),
        )
        for key, place in account.places.items()
    }


def _in_words(account: Account, way: Exit) -> str:
    name = account.places[way.to].name
    return f"{name}, {way.how}" if way.how else name


def _areas(account: Account, listed: dict[str, Listed]) -> tuple[Area, ...]:
    by_area: defaultdict[str, list[Markup]] = defaultdict(list)
    for key, place in account.places.items():
        by_area[place.area].append(render(Fragment(TEMPLATE, "place", listed[key])))
    return tuple(Area(name, tuple(places)) for name, places in by_area.items())
