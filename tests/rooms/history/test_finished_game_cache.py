"""Heavy work is done once, and no move waits for it."""

import asyncio
import threading
from types import SimpleNamespace

import pytest

from app.rooms import background
from app.rooms.history.finished_game_cache import FinishedGameCache
from app.rooms.play import acting
from tests.support.in_process import Call, serving
from tests.support.server import PATIENCE

pytestmark = pytest.mark.anyio


class Counting(FinishedGameCache):
    def __init__(self):
        super().__init__(most_kept=2)
        self.done = []

    async def _compute(self, room, last):
        self.done.append(room.id)
        async with self._one_batch():
            return 1 / last


def room_at(room_id, move=1):
    roster, head = SimpleNamespace(revision=0), SimpleNamespace(move=move)
    return SimpleNamespace(id=room_id, roster=roster, head=head)


async def test_work_on_a_game_is_shared_and_kept_until_the_game_changes_or_others_push_it_out():
    work = Counting()
    assert await asyncio.gather(*(work.of(room_at("a")) for _ in range(20))) == [1] * 20
    assert await work.of(room_at("a", move=2)) == 0.5
    for room in (room_at("b"), room_at("a", move=2), room_at("a")):
        await work.of(room)
    assert work.done == ["a", "a", "b", "a"]


async def test_a_failure_is_not_kept():
    work = Counting()
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            await work.of(room_at("a", move=0))
    assert work.done == ["a", "a"]


async def test_people_and_bots_move_while_heavy_work_is_stuck(sqlite_url):
    go_on, seats = threading.Event(), frozenset({0})
    async with serving(sqlite_url) as served:
        room = await served.state["services"].directory.find(served.room_id)
        stuck = asyncio.create_task(background.run(go_on.wait, PATIENCE))
        hint = asyncio.create_task(acting.hint(room, seats))
        pages = ("replay", "account", "screen")
        calls = [Call(served, "GET", f"/rooms/{room.id}/{page}") for page in pages]
        for _ in range(5):
            await acting.act(room, seats, (await acting.bots_choice(room, seats)).id)
        assert not any(task.done() for task in (stuck, hint, *(call.task for call in calls)))
        go_on.set()
        assert [(await call.next())["status"] for call in calls] == [200] * 3
        await asyncio.gather(stuck, hint, *(call.finish() for call in calls))
