"""A game's account of its board, put in the order in which one viewer wants it."""

from collections import defaultdict
from typing import NamedTuple

from markupsafe import Markup

from app.engine.account import Account, Piece, Place
from app.engine.match import AnyMatch
from app.engine.phrases import Seat
from app.web.templating import Cast, environment


class Standing(NamedTuple):
    piece: Piece
    player: Markup | None
    place: Place


def told(match: AnyMatch, seats: frozenset[Seat], cast: Cast) -> str:
    tell = match.game.display.account
    account = tell(match.view(seats)) if tell else Account({}, ())
    standing = [
        Standing(
            piece, None if piece.seat is None else cast[piece.seat], account.places[piece.place]
        )
        for piece in account.pieces
    ]
    company: defaultdict[str, list[Standing]] = defaultdict(list)
    for one in standing:
        company[one.piece.place].append(one)
    areas: defaultdict[str, list[str]] = defaultdict(list)
    for key, place in account.places.items():
        areas[place.area].append(key)
    return environment.get_template("account.html").render(
        account=account,
        own=[one for one in standing if one.piece.seat in seats],
        standing=standing,
        company=company,
        areas=areas,
    )
