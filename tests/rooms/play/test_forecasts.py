import threading
from dataclasses import replace

import pytest

from app.games import GAMES
from app.rooms.play import acting

pytestmark = pytest.mark.anyio


async def test_stakes_are_ready_after_a_move_and_never_worked_out_on_the_event_loop(
    directory, monkeypatch
):
    threads = []
    game = replace(
        GAMES["cauldron-quest"],
        at_risk=lambda state, offer: True,
        forget=lambda state, seats: threads.append(threading.current_thread()),
    )
    monkeypatch.setitem(GAMES, game.id, game)
    room, _ = await directory.open_game(game.id, ["Ann"], {})
    ann = frozenset({0})
    await acting.act(room, ann, room.match.hint(0).id)
    room.match.stakes(ann)
    assert len(threads) == 2
    assert threading.current_thread() not in threads
