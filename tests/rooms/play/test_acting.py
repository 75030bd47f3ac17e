import asyncio
import time
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

import pytest

from app.games import GAMES
from app.rooms.people import chat, lobby
from app.rooms.play import acting
from app.rooms.refusals import Broken, NotNow, Unavailable
from app.storage import queries
from app.storage.store import StorageFailed
from tests.rooms.watching import Watcher, id_of
from tests.support.toy import TOY, Knock, with_pause

pytestmark = pytest.mark.anyio

ANN, BEN = frozenset({0}), frozenset({1})


async def test_a_double_click_moves_once(room):
    knock = id_of(room, 0, "Knock")
    clicks = (acting.act(room, ANN, knock) for _ in range(2))
    first, second = await asyncio.gather(*clicks, return_exceptions=True)
    assert (first, type(second), room.match.move) == (None, NotNow, 1)


async def test_two_seats_answering_together_both_count(room):
    await asyncio.gather(
        acting.act(room, ANN, id_of(room, 0, "Vote")), acting.act(room, BEN, id_of(room, 1, "Vote"))
    )
    assert room.match.position.state.rounds == 1


async def test_another_seats_id_is_refused_just_like_a_made_up_one(room):
    refusals = []
    for action in (id_of(room, 1, "Peek"), "1-0123456789ab-0"):
        with pytest.raises(NotNow) as refusal:
            await acting.act(room, ANN, action)
        refusals.append(str(refusal.value))
    assert refusals[0] == refusals[1]


async def test_a_fault_in_a_rule_changes_nothing_and_is_logged(room, caplog):
    before, stumble = room.match, id_of(room, 0, "Stumble")
    with pytest.raises(Broken, match="The game is as it was"):
        await acting.act(room, ANN, stumble)
    assert room.match is before
    assert f"toy failed in room {room.id}: {stumble} after move 0" in caplog.text
    assert before.position.seed not in caplog.text


async def test_nobody_sees_a_move_that_was_not_stored(room, monkeypatch):
    async def disk_full(*_, notice):
        raise StorageFailed

    watcher, knock = Watcher(room), id_of(room, 0, "Knock")
    with monkeypatch.context() as patched:
        patched.setattr(room.store, "commit", disk_full)
        with pytest.raises(Unavailable):
            await acting.act(room, ANN, knock)
    assert (room.match.move, watcher.moves_seen) == (0, [])
    await acting.act(room, ANN, knock)
    assert watcher.moves_seen[-1] == 1


async def test_a_commit_that_went_through_unacknowledged_is_not_made_twice(room, monkeypatch):
    commit, knock = room.store.commit, id_of(room, 0, "Knock")

    async def connection_lost_after(*writes, notice):
        await commit(*writes, notice=notice)
        raise StorageFailed

    with monkeypatch.context() as patched:
        patched.setattr(room.store, "commit", connection_lost_after)
        with pytest.raises(Unavailable):
            await acting.act(room, ANN, knock)
    with pytest.raises(NotNow):
        await acting.act(room, ANN, knock)
    assert room.match.position.state.knocks == 1


async def test_one_click_that_reaches_two_processes_moves_once(room, new_directory):
    elsewhere, knock = await new_directory().find(room.id), id_of(room, 1, "Knock")
    await acting.act(elsewhere, BEN, knock)
    with pytest.raises(NotNow):
        await acting.act(room, BEN, knock)
    assert room.match.saved == elsewhere.match.saved


async def test_answers_and_chat_that_cross_between_two_processes_all_count(room, new_directory):
    elsewhere = await new_directory().find(room.id)
    await acting.act(elsewhere, BEN, id_of(elsewhere, 1, "Vote"))
    await acting.act(room, ANN, id_of(room, 0, "Vote"))
    assert room.match.position.state.rounds == 1
    await chat.say(room, "cy", "First", "Cy")
    await chat.say(elsewhere, "di", "Second", "Di")
    assert [(line.author, line.text) for line in elsewhere.chat] == [
        ("Cy", "First"),
        ("Di", "Second"),
    ]


async def test_bots_alone_play_only_while_someone_watches(directory):
    room = await directory.open_lobby("toy", "ann", "Ann")
    for _ in range(2):
        await room.revise(lambda roster: lobby.add_bot(roster, "ann"))
    await room.revise(lambda roster: lobby.free_seat(roster, "ann", 0))
    await acting.start(room, "ann")
    async with asyncio.timeout(20):
        while room.due:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert room.match.move == 0
    assert await room.store.read(queries.due_rooms, datetime.now(UTC)) == []

    watcher = Watcher(room)
    room.publish()
    await watcher.until(lambda: room.match.move > 0)


async def test_undo_appends_a_row_that_names_the_one_it_restores_even_after_a_restart(
    room, new_directory
):
    for _ in range(2):
        await acting.act(room, ANN, id_of(room, 0, "Knock"))
    room = await new_directory().find(room.id)
    with pytest.raises(NotNow, match="cannot be undone"):
        await acting.act(room, BEN, room.match.undo_id(ANN))
    for _ in range(2):
        await acting.act(room, ANN, room.match.undo_id(ANN))
    assert (room.match.move, room.match.position.state.knocks) == (4, 0)
    assert [(await room.store.read(queries.move, room.id, n)).restores for n in (3, 4)] == [1, 0]


async def test_a_bot_answers_and_then_a_pause_runs_out_by_itself(directory, monkeypatch):
    monkeypatch.setitem(GAMES, "toy", with_pause(0.01))
    room = await directory.open_lobby("toy", "ann", "Ann")
    await room.revise(lambda roster: lobby.add_bot(roster, "ann"))
    await acting.start(room, "ann")
    watcher = Watcher(room)
    await acting.act(room, ANN, id_of(room, 0, "Vote"))
    await watcher.until(lambda: room.match.position.state.rounds == 1)
    assert (await room.store.read(queries.move, room.id, 3)).action == "expiry"


async def test_a_bot_with_a_fault_says_so_at_the_table(directory, monkeypatch):
    monkeypatch.setitem(GAMES, "toy", replace(TOY, bot=lambda *_: 1 / 0))
    room = await directory.open_lobby("toy", "ann", "Ann")
    await room.revise(lambda roster: lobby.add_bot(roster, "ann"))
    await acting.start(room, "ann")
    watcher = Watcher(room)
    await watcher.until(lambda: watcher.alerts)
    assert "A bot is stuck" in watcher.alerts[0]


async def test_a_late_click_on_someone_who_left_does_not_hit_a_newcomer(directory):
    room = await directory.open_lobby("toy", "ann", "Ann")
    await room.revise(lambda roster: lobby.add_bot(roster, "ann"))
    free_the_bot = partial(lobby.free_seat, browser="ann", number=room.roster.players[1].number)
    await room.revise(free_the_bot)
    await room.revise(lambda roster: lobby.join(roster, "ben", "Ben"))
    with pytest.raises(NotNow, match="no longer at this table"):
        await room.revise(free_the_bot)


async def test_a_move_that_could_not_be_told_is_not_stored(room, monkeypatch):
    monkeypatch.setattr(Knock, "run", lambda _, play: play.tell("{nobody} knocks."))
    with pytest.raises(Broken):
        await acting.act(room, ANN, id_of(room, 0, "Knock"))
    assert room.match.move == 0


async def test_an_idle_room_leaves_memory_and_comes_back_whole(directory, room):
    await acting.act(room, ANN, id_of(room, 0, "Peek"))
    watcher = Watcher(room)
    directory.evict_idle(unused_since=time.monotonic())
    assert await directory.find(room.id) is room

    room.listeners.remove(watcher)
    directory.evict_idle(unused_since=time.monotonic())
    again = await directory.find(room.id)
    assert again is not room
    assert (again.roster, again.match.saved, again.story) == (
        room.roster,
        room.match.saved,
        room.story,
    )
