"""The render caches are shared by all viewers and rooms, but never between languages."""

from dataclasses import replace

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.engine.autoplay import as_the_bot, play_game
from app.engine.log import encode_log
from app.games import GAMES
from app.storage.records import StoredLog
from app.text import pseudo
from app.web.render.live_page import LivePage
from app.web.visitors import Site, Visitor
from tests.games.contract import room_of
from tests.support.text import untranslated

MOVES = 40
SITE = Site("https://example.org")
ACCENTS = set(pseudo.accented("aeiostn"))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("codes", [("en", pseudo.CODE), (pseudo.CODE, "en")], ids="-then-".join)
def test_two_viewers_of_one_room_each_get_their_own_language(game, codes):
    setup, *moves = play_game(game, 2, {}, as_the_bot, 0, MOVES)
    room = room_of(setup.after, frozenset({0}), setup.log, pseudo.CODE)
    visitor = Visitor("viewer", SITE)
    live_pages = {code: LivePage(room, replace(visitor, language_code=code)) for code in codes}
    sent = {code: [str(live_page.content())] for code, live_page in live_pages.items()}
    for move in moves:
        room.match = move.after
        room.story.append(StoredLog(move.after.move, encode_log(move.log)))
        for code, live_page in live_pages.items():
            sent[code].append(live_page.frame())
    assert all(sent["en"])
    assert ACCENTS.isdisjoint(LexborHTMLParser("".join(sent["en"])).html)
    assert untranslated("".join(sent[pseudo.CODE]), allowed=("ROOM",)) == []
