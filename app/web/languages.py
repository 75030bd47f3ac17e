"""Which language a visitor reads, and whose catalogues it is made of."""

import re
from functools import cache

from babel import negotiate_locale
from starlette.requests import HTTPConnection

from app.engine.game import AnyGame
from app.games import GAMES
from app.text import catalogues
from app.text.languages import ENGLISH, Language

CODES = catalogues.language_codes()
_BY_TAG = {code.lower(): code for code in CODES}
_WISH = re.compile(r"(?:^|,)\s*([a-z]{2,3}(?:-[a-z0-9]+)*)\s*(?:;\s*q=([01](?:\.\d*)?))?")
LONGEST_HEADER = 500


def code_asked_for(connection: HTTPConnection) -> str:
    """By `Accept-Language`, or else English."""
    header = connection.headers.get("Accept-Language", "")[:LONGEST_HEADER].lower()
    wishes = [(float(weight or 1), tag) for tag, weight in _WISH.findall(header)]
    wishes.sort(key=lambda wish: -wish[0])
    wanted = [tag for weight, tag in wishes if weight]
    return _BY_TAG[negotiate_locale(wanted, _BY_TAG, sep="-", aliases={}) or ENGLISH.code]


def language_of(connection: HTTPConnection, game: AnyGame | None = None) -> Language:
    return language_for(code_asked_for(connection), game)


@cache
def language_for(code: str, game: AnyGame | None) -> Language:
    """At a game's table its own catalogue comes first, since games share some English words."""
    if game:
        return catalogues.load(code, [game.folder / "locales", catalogues.PLATFORM])
    of_games = [each.folder / "locales" for each in GAMES.values()]
    return catalogues.load(code, [catalogues.PLATFORM, *of_games])
