import pytest

from app.rooms.people import (
    announcements,
    handover,
    resigning,
)
from app.rooms.refusals import NotAllowed, NotNow
from tests.rooms.helpers import started

pytestmark = pytest.mark.anyio


async def test_a_bot_plays_on_for_one_who_resigns_and_the_last_rival_wins(directory):
    room = await started(directory, names=("Ann", "Ben", "Cy"))
    with pytest.raises(NotAllowed, match="seat of your own"):
        await resigning.resign(room, "ann", 1)
    await resigning.resign(room, "ben", 1)
    assert (room.roster.names, room.match.result) == (("Ann", "Bramble", "Cy"), None)
    with pytest.raises(NotNow, match="no seat to take back"):
        await announcements.announce(room, lambda roster: handover.take_back(roster, "ben", 1))
    await resigning.resign(room, "ann", 0)
    assert room.match.result.winners == (2,)


async def test_whoever_takes_over_a_resigned_seat_has_not_resigned(directory):
    room = await started(directory, names=("Ann", "Ben", "Cy"))
    await resigning.resign(room, "ben", 1)
    bot = room.roster.players[1].number
    await announcements.announce(
        room, lambda roster: handover.to_anyone(roster, "ann", bot, {"ann"})
    )
    await announcements.announce(
        room, lambda roster: handover.take_open_seat(roster, "di", 1, "Di")
    )
    await resigning.resign(room, "ann", 0)
    assert (room.roster.names[1:], room.match.result) == (("Di", "Cy"), None)


async def test_a_team_plays_on_until_its_last_person_resigns(directory):
    room = await started(directory, "cauldron-quest")
    await resigning.resign(room, "ben", 1)
    assert room.match.result is None
    await resigning.resign(room, "ann", 0)
    assert room.match.result.winners == ()
