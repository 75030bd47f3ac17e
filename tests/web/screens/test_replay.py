import random

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.engine.log import Entry
from app.engine.match import Match
from app.games import GAMES
from app.games.talisman.data.spells import SPELLS
from app.rooms.history.past_moves import Moment
from app.text.messages import say
from app.web.screens import replay
from tests.games.contract import kit_of, live_page
from tests.support.game_files import bot_moves
from tests.support.text import english


def content(match, seats, over, log=()):
    viewer = live_page(match, frozenset(seats), log)
    return replay.content(Moment(viewer._room, match.move, over), viewer._visitor)


def redealt(match, seats):
    position = match.game.codec.decode(match.saved)
    position.seed = "another seed"
    kit_of(match.game).redeal(position.state, frozenset(seats), random.Random(1))
    return Match(match.game, position)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_hidden_things_change_a_replay_only_once_the_game_is_over(game):
    match = bot_moves(game, 5)[1][-1].after
    for seats in ((), (0,)):
        assert content(match, seats, over=False) == content(
            redealt(match, seats), seats, over=False
        )
    if game.id in ("cauldron-quest", "andor-family", "grail-quest"):
        assert content(match, (), over=True) != content(redealt(match, ()), (), over=True)


def test_every_hand_and_private_line_is_shown_once_the_game_is_over():
    match = bot_moves(GAMES["talisman"], 5)[1][-1].after
    state = match.position.state
    state.hands[1] = [state.spell_deck.pop(0)]
    spell = english(SPELLS[state.hands[1][0]].name)
    log = (Entry(say("Only you see this."), audience=(1,)),)
    playing, over = (LexborHTMLParser(content(match, (), over, log)) for over in (False, True))
    assert spell not in playing.css_first(".players").html
    assert spell in over.css_first(".players").html
    assert playing.css_first("#story").text(strip=True) == ""
    assert over.css_first("#story p").text() == "To Player 1: Only you see this."
