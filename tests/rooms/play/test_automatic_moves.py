import asyncio
import time
from types import SimpleNamespace

import pytest

import app.rooms.room
from app.rooms import announcements
from app.rooms.people import access, handover, table_settings
from app.rooms.play import acting, automatic_moves, clock
from app.storage.records import Motion
from app.web.render.painter import Painter
from app.web.visitors import Site, Visitor
from tests.rooms.test_evening import propose, started, vote
from tests.rooms.watching import Watcher, id_of

pytestmark = pytest.mark.anyio


async def comes_to_rest(directory, room):
    async with asyncio.timeout(20):
        while directory._open[room.id].automatic_moves.busy:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def to_bot(room, browser, seat):
    number = room.roster.players[seat].number
    await announcements.announce(room, lambda roster: handover.to_bot(roster, browser, number, {}))


async def test_unwatched_bots_stop_at_their_limit_and_go_on_when_someone_looks(
    directory, monkeypatch
):
    monkeypatch.setattr(automatic_moves, "MOST_UNWATCHED_MOVES", 1)
    room = await started(directory)
    await to_bot(room, "ben", 1)
    await comes_to_rest(directory, room)
    await acting.act(room, frozenset({0}), id_of(room, 0, "Vote"))
    await comes_to_rest(directory, room)
    assert (room.match.move, room.match.waiting_for, room.due) == (2, (0, 1), False)

    await directory.find(room.id)
    await comes_to_rest(directory, room)
    assert room.match.waiting_for == (0,)


@pytest.mark.parametrize("watching", [[], [None], [access.screen_id("ann")], ["a spectator"]])
async def test_the_turn_timer_does_not_run_while_no_player_has_the_table_open(directory, watching):
    room = await started(directory)
    for browser in watching:
        Watcher(room, browser)
    await announcements.announce(room, lambda roster: table_settings.set_timer(roster, "ann", 60))
    await comes_to_rest(directory, room)
    assert (room.match.move, room.clock) == (0, None)


async def test_a_timer_that_runs_out_after_the_last_player_left_makes_no_move(directory):
    room = await started(directory)
    ann = Watcher(room, "ann")
    Watcher(room, access.screen_id("ann"))
    await announcements.announce(room, lambda roster: table_settings.set_timer(roster, "ann", 1))
    room.remove_listener(ann)
    await comes_to_rest(directory, room)
    assert (room.match.move, room.clock) == (0, None)


async def test_a_reloaded_page_shows_the_time_that_is_left(directory, monkeypatch):
    room = await started(directory, "cauldron-quest")
    ann = Watcher(room, "ann")
    now = time.monotonic()
    for module in (clock, app.rooms.room):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: now))
    await announcements.announce(room, lambda roster: table_settings.set_timer(roster, "ann", 60))
    painter = Painter(room, Visitor("ann", Site("https://example.org")))
    assert 'from="100.0%" to="0%" dur="60.0s"' in painter.stage()

    now += 45
    assert "countdown" not in painter.frame()
    room.remove_listener(ann)
    room.add_listener(ann)
    assert 'from="25.0%" to="0%" dur="15.0s"' in painter.stage()


async def test_bots_wait_for_a_proposal_and_go_on_after_a_no(directory):
    room = await started(directory, names=("Ann", "Ben", "Cy"))
    watcher = Watcher(room)
    await propose(room, Motion.GIVE_UP)
    await to_bot(room, "cy", 2)
    await comes_to_rest(directory, room)
    assert room.match.move == 0

    await vote(room, "ben", agrees=False)
    await watcher.until(lambda: room.match.waiting_for == (0, 1))
