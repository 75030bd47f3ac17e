import asyncio
from types import SimpleNamespace

import pytest

from app.rooms.history.finished_game_cache import FinishedGameCache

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
