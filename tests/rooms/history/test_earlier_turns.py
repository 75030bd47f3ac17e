import pytest

from app.rooms.history import earlier_turns
from app.rooms.play import acting
from app.rooms.refusals import Invalid
from app.storage.records import Motion
from tests.rooms.helpers import go_back, id_of, propose, started
from tests.support.text import english

pytestmark = pytest.mark.anyio


def listed(room):
    return [turn.after_move for turn in earlier_turns.of(room)]


async def knock(room, *seats):
    for seat in seats:
        await acting.act(room, frozenset({seat}), id_of(room, seat, "Knock"))


async def test_turns_that_were_left_behind_cannot_be_gone_back_to(directory, new_directory):
    room = await started(directory)
    await knock(room, 0, 1, 0, 1)
    await go_back(room, 2)
    await knock(room, 0, 1)
    assert listed(room) == listed(await new_directory().find(room.id)) == [6, 5, 1, 0]
    with pytest.raises(Invalid, match="Choose one of"):
        await propose(room, Motion.REWIND, 3)
    await go_back(room, 5)
    assert listed(room) == [1, 0]


async def test_a_turn_that_was_undone_cannot_be_gone_back_to(directory):
    room = await started(directory)
    await knock(room, 0, 1)
    await acting.act(room, frozenset({1}), "undo-2")
    assert listed(room) == [0]


async def test_the_turns_to_go_back_to_begin_with_any_silent_moves(directory):
    room = await started(directory)
    for seat, wording in [(0, "Peek"), (1, "Knock"), (1, "Knock"), (0, "Vote")]:
        await acting.act(room, frozenset({seat}), id_of(room, seat, wording))
    listed = [(turn.after_move, english(turn.first_line)) for turn in earlier_turns.of(room)]
    assert listed == [(3, "A vote is cast."), (0, "Someone knocks.")]
