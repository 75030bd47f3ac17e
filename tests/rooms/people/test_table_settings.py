import pytest

from app.rooms.people import (
    announcements,
    handover,
    table_settings,
)
from app.rooms.play import acting
from app.rooms.refusals import NotNow
from tests.rooms.helpers import Watcher, id_of, started
from tests.support.text import english

pytestmark = pytest.mark.anyio


async def test_a_pause_holds_people_and_bots_and_the_timer_then_moves_for_the_late(directory):
    room = await started(directory)
    watcher = Watcher(room, "ben")
    await announcements.announce(room, lambda roster: table_settings.pause(roster, "ben", True))
    await announcements.announce(room, lambda roster: handover.to_bot(roster, "ben", 1, {"ben"}))
    await announcements.announce(room, lambda roster: table_settings.set_timer(roster, "ann", 1))
    with pytest.raises(NotNow, match="Ben has paused"):
        await acting.act(room, frozenset({0}), id_of(room, 0, "Vote"))
    await directory.tables_at_home("ann")
    assert room.match.move == 0

    await announcements.announce(room, lambda roster: table_settings.pause(roster, "ann", False))
    await watcher.until(lambda: room.match.position.state.rounds)
    told = [english(entry.message) for entry in list(room.story)[2].entries]
    assert told == ["Time is up, so the bot moves for Ann.", "A vote is cast."]


async def test_a_timer_that_runs_out_just_as_the_game_is_paused_makes_no_move(directory):
    room = await started(directory)
    await announcements.announce(room, lambda roster: table_settings.pause(roster, "ben", True))
    with pytest.raises(NotNow, match="Ben has paused"):
        await acting.move_for_late_player(room, 0, frozenset({0}))
    assert room.match.move == 0
