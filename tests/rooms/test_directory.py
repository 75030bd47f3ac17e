import pytest

from app.storage.records import Motion
from tests.rooms.helpers import propose, started, vote

pytestmark = pytest.mark.anyio


async def restarted(directory, room):
    await propose(room, Motion.RESTART)
    await vote(room, "ben")
    return await directory.latest(room.id)


async def test_the_first_link_leads_on_past_a_deleted_game_and_never_to_one(directory):
    first = await started(directory)
    second = await restarted(directory, first)
    third = await restarted(directory, second)
    await directory.delete(second, "ann")
    assert await directory.latest(first.id) is third
    await directory.delete(third, "ann")
    assert (first.roster.next_room, first.roster.settings.restarted) == (None, False)


async def test_the_first_link_leads_on_past_a_damaged_game(directory, new_directory):
    first = await started(directory)
    second = await restarted(directory, first)
    await first.store.commit(
        lambda database: database.exec_driver_sql(
            f"UPDATE moves SET position = x'00' WHERE room_id = '{first.id}'"
        )
    )
    assert (await new_directory().latest(first.id)).id == second.id
