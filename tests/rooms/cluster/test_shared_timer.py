from dataclasses import replace

import pytest

from app.rooms.people import (
    announcements,
    table_settings,
)
from tests.rooms.helpers import Watcher, started

pytestmark = pytest.mark.anyio


async def test_a_server_that_opens_a_room_late_learns_how_its_timer_stands(
    postgres_url, new_directory
):
    first, second = new_directory(postgres_url), new_directory(postgres_url)
    for directory in (first, second):
        directory.start(heartbeat=0.2, idle_seconds=300)
    room = await started(first)
    room.add_listener(Watcher(room, "ann"))
    await announcements.announce(room, lambda roster: table_settings.set_timer(roster, "ann", 3600))
    room.clock = replace(room.clock, ends_at=room.clock.ends_at - 3000)

    late = await second.find(room.id)
    late.add_listener(ben := Watcher(late, "ben"))
    await ben.until(lambda: late.clock.seconds_left < 700)
    assert late.clock.ends_at == pytest.approx(room.clock.ends_at, abs=20)
