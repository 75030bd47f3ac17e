import random

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.engine.log import Entry
from app.engine.match import Match
from app.games import GAMES
from app.rooms.history.past_moves import Moment
from app.text.messages import say
from app.web.screens import replay
from tests.games.contract import kit_of, painter
from tests.replay.files import bot_moves


def replayed(http, room_id, move):
    response = http.get(f"/rooms/{room_id}/replay", params={"move": move})
    return LexborHTMLParser(response.raise_for_status().text)


def stage(match, seats, over, log=()):
    viewer = painter(match, frozenset(seats), log)
    return replay.stage(Moment(viewer._room, match.move, over), viewer._visitor)


def redealt(match, seats):
    position = match.game.codec.decode(match.saved)
    position.seed = "another seed"
    kit_of(match.game).redeal(position.state, frozenset(seats), random.Random(1))
    return Match(match.game, position)


def test_a_replay_shows_the_board_and_the_story_as_they_were(server, sample):
    first, second = (replayed(server.http, sample, move) for move in (1, 2))
    assert first.css_first("#table").attributes["data-last"] == "51"
    assert [told.id for told in first.css("#story li")] == ["told-0", "told-1"]
    assert first.css_first("#caption h2").text() == "Zoë <b> to play"
    assert "Open paths: 6 of 6" in first.css_first(".glance").text()
    assert "Open paths: 5 of 6" in second.css_first(".glance").text()
    assert not second.css("[data-action], [name=offer]")


def test_a_move_that_was_not_made_is_refused_with_the_range(server, sample):
    for move in (-1, 52, 10**30):
        response = server.http.get(f"/rooms/{sample}/replay", params={"move": move})
        assert (response.status_code, "from 0 to 51" in response.text) == (404, True)


def test_a_lobby_has_nothing_to_look_back_on(server):
    with server.visitor() as ann:
        room_id = ann.open_table("Ann")
    for page in ("replay", "dice", "record", "file"):
        response = server.http.get(f"/rooms/{room_id}/{page}")
        assert (response.status_code, "not started yet" in response.text) == (409, True)


def test_a_locked_table_keeps_strangers_out_of_its_replay(server):
    with server.visitor() as ann:
        room_id = server.bot_table(ann)
        with ann.socket(room_id) as socket:
            assert socket.ask("lock", locked=True) == {"done": "lock"}
        assert replayed(ann.http, room_id, 0).css_first("#board")
    pages = [f"/rooms/{room_id}/{page}" for page in ("replay", "dice", "record", "file")]
    for page in (*pages, f"/api/rooms/{room_id}/file"):
        assert server.http.get(page).status_code == 403


def test_during_play_a_browser_is_shown_its_own_secrets_only(server):
    room = server.new_game(list("ABCDEF"), "talisman")
    seat, seen = room.play_until(lambda document: any(document["view"]["hands"]))
    spell = seen["view"]["hands"][seat][0]

    def shown(http, move):
        return spell in replayed(http, room.id, move).css_first("#table").html

    with server.visitor() as player:
        player.http.get(room.created["seats"][seat]["url"])
        assert (shown(player.http, 0), shown(player.http, seen["move"])) == (False, True)
    assert not shown(server.http, seen["move"])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_hidden_things_change_a_replay_only_once_the_game_is_over(game):
    match = bot_moves(game, 5)[1][-1].after
    for seats in ((), (0,)):
        assert stage(match, seats, over=False) == stage(redealt(match, seats), seats, over=False)
    if game.id in ("cauldron-quest", "andor-family", "grail-quest"):
        assert stage(match, (), over=True) != stage(redealt(match, ()), (), over=True)


def test_every_hand_and_private_line_is_shown_once_the_game_is_over():
    match = bot_moves(GAMES["talisman"], 5)[1][-1].after
    state = match.position.state
    state.hands[1] = [spell := state.spell_deck.pop(0)]
    log = (Entry(say("Only you see this."), audience=(1,)),)
    playing, over = (LexborHTMLParser(stage(match, (), over, log)) for over in (False, True))
    assert spell not in playing.css_first(".players").html
    assert spell in over.css_first(".players").html
    assert playing.css_first("#story").text(strip=True) == ""
    assert over.css_first("#story p").text() == "To Player 1: Only you see this."
