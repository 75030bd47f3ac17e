import pytest
from selectolax.lexbor import LexborHTMLParser

from app.games.talisman import GAME as TALISMAN
from tests.support.text import english

HOSTILE = '"><img src=x>{{7*7}}'


@pytest.fixture
def visitor(server):
    with server.visitor() as visitor:
        yield visitor


def lobby(visitor, room_id):
    return LexborHTMLParser(visitor.http.get(f"/rooms/{room_id}").text)


def test_an_option_is_explained_beside_it(visitor):
    page = lobby(visitor, visitor.open_table("Ann", "talisman"))
    explanation = page.css_first("#option-pace-classic").attributes["aria-describedby"]
    assert page.css_first(f"#{explanation}").text() == english(TALISMAN.options[0].about)


def test_an_option_that_another_settles_is_not_shown(visitor):
    room_id = visitor.open_table("Ann", "talisman")
    assert lobby(visitor, room_id).css("#option-sudden_death-off")
    with visitor.socket(room_id) as socket:
        socket.ask("set-option", option="pace", value="quick")
    page = lobby(visitor, room_id)
    assert not page.css("#option-sudden_death-off")
    assert page.css("#option-bloodbath-off")


def test_the_playing_time_follows_the_options(visitor):
    room_id = visitor.open_table("Ann", "talisman")
    assert "About 120 minutes" in lobby(visitor, room_id).css_first(".facts").text()
    with visitor.socket(room_id) as socket:
        socket.ask("set-option", option="pace", value="quick")
    assert "About 80 minutes" in lobby(visitor, room_id).css_first(".facts").text()


def test_the_invitation_gives_a_code_that_the_home_page_takes(server, visitor):
    room_id = visitor.open_table("Ann")
    code = lobby(visitor, room_id).css_first(".invitation .code").text()
    with server.visitor() as guest:
        assert guest.http.post("/join", data={"code": code}).url.path == f"/rooms/{room_id}"


def test_a_name_is_remembered_for_its_own_browser_and_stays_text(server, visitor):
    visitor.open_table(HOSTILE)
    with server.visitor() as host, server.visitor() as stranger:
        room_id = host.open_table("Ben")
        page = lobby(visitor, room_id)
        assert page.css_first("#room").attributes["data-known-name"] == HOSTILE
        assert page.css('img[src="x"]') == []
        assert "data-known-name" not in lobby(stranger, room_id).css_first("#room").attributes
