from contextlib import closing
from dataclasses import replace

import pytest

from app.engine.parts import part
from app.games import GAMES
from tests.games.cauldron_quest import kit
from tests.soak import playing, running
from tests.soak.deal import ROOM_EVERY, deal
from tests.soak.ledger import Ledger
from tests.support.game_files import try_out

GAME = GAMES["cauldron-quest"]


def counted(folder):
    with closing(Ledger(folder)) as ledger:
        return ledger.counts()[GAME.id], ledger.failures()


def test_a_run_goes_on_where_it_stopped_and_ends_at_its_aim(tmp_path):
    running.run({GAME.id: 1}, tmp_path)
    running.run({GAME.id: 2}, tmp_path)
    counts, failures = counted(tmp_path)
    assert (counts["games"], failures) == (2, [])
    assert counts["moves"] == sum(len(playing.play(deal(GAME, seed)).moves) for seed in (1, 2))


def test_a_planted_fault_is_counted_and_saved_as_a_game_that_opens(tmp_path, monkeypatch):
    def check_pieces(state):
        assert len(state.blocked) < 2, "Planted"

    monkeypatch.setattr(kit, "check_pieces", check_pieces)
    running.run({GAME.id: 1}, tmp_path)
    counts, [failure] = counted(tmp_path)
    assert (counts["failures"], failure.first_seed) == (1, 1)
    saved = tmp_path / "failures" / "cauldron-quest-1.questroom"
    assert "AssertionError: Planted" in saved.with_suffix(".txt").read_text()
    # One more move ends the game, or it would not open.
    assert try_out(saved.read_bytes()).last == counts["moves"]


def test_a_game_that_cannot_be_drawn_is_saved_as_far_as_it_can(tmp_path, monkeypatch):
    def regions(view):
        assert len(view.blocked) < 2, "Planted"
        yield from ()

    display = replace(GAME.display, parts=[*GAME.display.parts, part(regions)])
    monkeypatch.setitem(GAMES, GAME.id, replace(GAME, display=display))
    monkeypatch.setattr(playing, "DRAWN_SHARE", 0.1)
    running.run({GAME.id: 1}, tmp_path)
    counts, [_] = counted(tmp_path)
    saved = tmp_path / "failures" / "cauldron-quest-1.questroom"
    assert 0 < try_out(saved.read_bytes()).last < counts["moves"]


@pytest.mark.parametrize("seed", [1, ROOM_EVERY])
def test_a_fault_that_is_only_logged_is_caught_too(seed, monkeypatch):
    def moves_by_order(match, people):
        raise ZeroDivisionError

    monkeypatch.setattr("app.rooms.play.standing_orders.moves_by_order", moves_by_order)
    outcome = playing.play(replace(deal(GAME, seed), meddling_share=0.3))
    assert isinstance(outcome.fault.__cause__, ZeroDivisionError)
