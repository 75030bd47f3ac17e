"""A game played in process, to find the move at which a room on the server will show something."""

import json
from functools import cache
from itertools import chain

from selectolax.lexbor import LexborHTMLParser

from app.engine.match import Match
from app.games import GAMES
from tests.games.contract import live_page
from tests.support.server import ApiRoom

MOST_MOVES = 60


def roles_in(game):
    return tuple({role.kind: role.id for role in GAMES[game].roles}.values())[:2]


@cache
def rehearsed(game, most_moves=MOST_MOVES):
    """With the server's seed, following the hints in a `room_like` gives these same moves."""
    moves = [Match.start(GAMES[game], 2, {}, "1", roles_in(game))]
    while not (match := moves[-1].after).pause and not match.result and match.move < most_moves:
        moves.append(match.act(match.hint(match.waiting_for[0])))
    return moves[1:-2]


def room_like(server, game):
    body = {"game": game, "players": ["Ann", "Ben"], "roles": roles_in(game) or None}
    return ApiRoom(server.http, server.http.post("/api/rooms", json=body).json())


def play_to(room, number):
    room.play_until(lambda document: document["move"] == number)


def with_marks(html):
    """Parsed, with one of each shape that marks.js would draw."""
    lists = LexborHTMLParser(html).css("[data-mark-list]")
    shapes = [json.loads(each.attributes["data-mark-list"])["shapes"] for each in lists]
    return LexborHTMLParser(f"{html}<svg>{''.join(chain(*shapes))}</svg>")


@cache
def first_showing(game, *selectors):
    """The first move after which the page of whoever made it has all of these."""
    for move in rehearsed(game, 5 * MOST_MOVES):
        page = with_marks(live_page(move.after, frozenset({move.seat}), move.log).content())
        if all(page.css_first(selector) for selector in selectors):
            return move
    raise AssertionError(f"No move of {game} shows {selectors}")
