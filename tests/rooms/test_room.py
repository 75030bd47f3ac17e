import pytest

from app.rooms.people import chat
from app.rooms.play import acting
from app.rooms.refusals import Broken, NotNow, Unavailable
from app.storage.store import StorageFailed
from tests.rooms.helpers import Watcher, id_of
from tests.support.toy import Knock

pytestmark = pytest.mark.anyio


ANN, BEN = frozenset({0}), frozenset({1})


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
    await chat.post(room, "cy", "First", "Cy")
    await chat.post(elsewhere, "di", "Second", "Di")
    assert [(line.author, line.text) for line in elsewhere.chat] == [
        ("Cy", "First"),
        ("Di", "Second"),
    ]


async def test_a_move_that_could_not_be_told_is_not_stored(room, monkeypatch):
    monkeypatch.setattr(Knock, "run", lambda _, play: play.tell("{nobody} knocks."))
    with pytest.raises(Broken):
        await acting.act(room, ANN, id_of(room, 0, "Knock"))
    assert room.match.move == 0
