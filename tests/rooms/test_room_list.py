import pytest

from app.rooms.play import acting
from app.rooms.refusals import NoSuchRoom, NotAllowed
from app.storage.records import Motion
from tests.rooms.helpers import id_of, propose, started

pytestmark = pytest.mark.anyio


async def test_your_tables_put_your_turn_first_and_a_host_can_delete_one(directory):
    waiting, voted = await started(directory), await started(directory)
    await acting.act(voted, frozenset({0}), id_of(voted, 0, "Vote"))
    listed = [(table.roster.id, table.your_turn) for table in await directory.rooms_of("ann")]
    assert listed == [(waiting.id, True), (voted.id, False)]

    with pytest.raises(NotAllowed, match="Only the host"):
        await directory.delete(voted, "ben")
    await directory.delete(voted, "ann")
    with pytest.raises(NoSuchRoom):
        await directory.find(voted.id)
    assert [table.roster.id for table in await directory.rooms_of("ben")] == [waiting.id]


async def test_a_vote_that_waits_for_you_is_your_turn(directory):
    room = await started(directory)
    await acting.act(room, frozenset({1}), id_of(room, 1, "Vote"))
    assert not (await directory.rooms_of("ben"))[0].your_turn
    await propose(room, Motion.GIVE_UP)
    assert (await directory.rooms_of("ben"))[0].your_turn
