import pytest

from app.engine.autoplay import as_the_bot, play_game
from app.games import GAMES
from app.rooms.play.pacing import paces_after
from tests.games.contract import live_page


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_bots_leave_time_for_an_outcome_on_the_stage(game):
    moves = play_game(game, 2, {}, as_the_bot, 1, 500)
    rolls = (move for move in moves if "Tumble" in repr(move.log))
    decided = next(
        move for move in rolls if "data-verdict" in live_page(move.after, frozenset()).content()
    )
    assert paces_after(decided.after, decided.log, frozenset()) > 3.5
