import pytest

from app.rooms.history import earlier_turns
from app.rooms.people import (
    access,
    announcements,
    handover,
    resigning,
    votes,
)
from app.rooms.play import acting
from app.rooms.refusals import Invalid, NotAllowed, NotNow
from app.storage import queries
from app.storage.records import Motion, Status
from tests.rooms.helpers import id_of, play, propose, started, vote
from tests.support.text import english

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    "game", ["cauldron-quest", "andor-family", "talisman", "star-shield", "grail-quest"]
)
async def test_a_rewind_waits_for_everyone_and_then_play_goes_on_with_fresh_dice(
    directory, new_directory, game
):
    room = await started(directory, game)
    views, ids = [], set()
    for _ in range(12):
        views.append(room.match.view(frozenset()))
        ids |= set(room.match.actions)
        await play(room, 1)
    counter, turn = room.match.position.counter, earlier_turns.of(room)[-1]

    await propose(room, Motion.REWIND, turn.after_move)
    assert room.match.move == 12
    room = await new_directory().find(room.id)
    await vote(room, "ben")

    assert room.match.view(frozenset()) == views[turn.after_move]
    assert (room.match.move, room.match.position.counter >= counter) == (13, True)
    assert not ids & set(room.match.actions)
    assert (await room.store.read(queries.move, room.id, 13)).restores == turn.after_move
    assert english(turn.first_line) in english(room.story.last.entries[0].message)
    await play(room, 3)


async def test_a_rewind_reshuffles_the_undrawn_decks(directory):
    room = await started(directory, "talisman")
    before = room.match.position.state
    await play(room, 2)
    await propose(room, Motion.REWIND, 0)
    await vote(room, "ben")
    after = room.match.position.state
    for deck, again in [(before.deck, after.deck), (before.spell_deck, after.spell_deck)]:
        assert (sorted(deck) == sorted(again), deck == again) == (True, False)


async def test_one_no_ends_a_proposal_and_a_late_yes_does_not_count_for_the_next(directory):
    room = await started(directory)
    with pytest.raises(Invalid, match="Choose one of the last"):
        await propose(room, Motion.REWIND, 7)
    await propose(room, Motion.RESTART)
    stale = room.roster.settings.proposal.number
    with pytest.raises(NotAllowed, match="with a seat"):
        await vote(room, "a spectator")
    await vote(room, "ben", agrees=False)
    await propose(room, Motion.GIVE_UP)
    with pytest.raises(NotNow, match="no longer open"):
        await announcements.announce(room, lambda roster: votes.vote(roster, "ben", stale, True))
    assert room.roster.status is Status.PLAYING


async def test_a_vote_need_not_wait_for_someone_whose_seat_a_bot_takes(directory):
    room = await started(directory)
    await propose(room, Motion.GIVE_UP)
    await announcements.announce(room, lambda roster: handover.to_bot(roster, "ann", 1, {"ann"}))
    assert (room.roster.status, room.match.result.winners) == (Status.FINISHED, ())
    with pytest.raises(NotNow, match="over"):
        await propose(room, Motion.REWIND, 0)


async def test_a_proposal_that_outlives_its_game_does_not_reopen_it(directory):
    room = await started(directory)
    await acting.act(room, frozenset({0}), id_of(room, 0, "Knock"))
    await propose(room, Motion.REWIND, 0)
    await resigning.resign(room, "ann", 0)
    with pytest.raises(NotNow, match="over"):
        await vote(room, "ben")
    await announcements.announce(room, lambda roster: access.remove(roster, "ann", 1))
    assert (room.roster.status, room.match.move) == (Status.FINISHED, 2)


async def test_a_restart_begins_the_same_game_behind_the_same_link(directory):
    room = await started(directory)
    await acting.act(room, frozenset({0}), id_of(room, 0, "Knock"))
    await propose(room, Motion.RESTART)
    await vote(room, "ben")
    fresh = await directory.latest(room.id)
    assert (fresh.roster.members, fresh.match.move) == (room.roster.members, 0)
    assert fresh.match.position.seed != room.match.position.seed
    assert room.roster.status is Status.FINISHED
