import asyncio

import pytest

from app.rooms import announcements
from app.rooms.people import access, handover, lobby, seating, table_settings, votes
from app.rooms.play import acting
from app.rooms.refusals import Invalid, NoSuchRoom, NotAllowed, NotNow
from app.storage import queries
from app.storage.records import Motion, Status
from tests.rooms.watching import Watcher, id_of

pytestmark = pytest.mark.anyio


async def started(directory, game="toy", names=("Ann", "Ben")):
    room = await directory.open_lobby(game, "ann", "Ann")
    for name in names[1:]:
        await room.revise(lambda roster, name=name: lobby.join(roster, name.lower(), name))
    await acting.start(room, "ann")
    return room


async def play(room, moves):
    for _ in range(moves):
        if action := await acting.hint(room, frozenset(room.match.waiting_for)):
            await acting.act(room, frozenset({action.offer.seat}), action.id)
        else:
            await acting.expire(room, room.match.move)


async def propose(room, motion, after_move=None):
    await announcements.announce(room, lambda _: votes.propose(room, "ann", motion, after_move))


async def vote(room, browser, agrees=True):
    number = room.roster.settings.proposal.number
    await announcements.announce(room, lambda roster: votes.vote(roster, browser, number, agrees))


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
    counter, turn = room.match.position.counter, votes.earlier_turns(room)[-1]

    await propose(room, Motion.REWIND, turn.after_move)
    assert room.match.move == 12
    room = await new_directory().find(room.id)
    await vote(room, "ben")

    assert room.match.view(frozenset()) == views[turn.after_move]
    assert (room.match.move, room.match.position.counter >= counter) == (13, True)
    assert not ids & set(room.match.actions)
    assert (await room.store.read(queries.move, room.id, 13)).restores == turn.after_move
    assert turn.first_line in room.story[-1].entries[0].plain(room.roster.names)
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


async def test_the_turns_to_go_back_to_begin_with_any_silent_moves(directory):
    room = await started(directory)
    for seat, wording in [(0, "Peek"), (1, "Knock"), (1, "Knock"), (0, "Vote")]:
        await acting.act(room, frozenset({seat}), id_of(room, seat, wording))
    assert votes.earlier_turns(room) == [(3, "A vote is cast"), (0, "Someone knocks")]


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
    await announcements.resign(room, "ann", 0)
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


async def test_a_bot_plays_on_for_one_who_resigns_and_the_last_rival_wins(directory):
    room = await started(directory, names=("Ann", "Ben", "Cy"))
    with pytest.raises(NotAllowed, match="seat of your own"):
        await announcements.resign(room, "ann", 1)
    await announcements.resign(room, "ben", 1)
    assert (room.roster.names, room.match.result) == (("Ann", "Bramble", "Cy"), None)
    with pytest.raises(NotNow, match="no seat to take back"):
        await announcements.announce(room, lambda roster: handover.take_back(roster, "ben", 1))
    await announcements.resign(room, "ann", 0)
    assert room.match.result.winners == (2,)


async def test_whoever_takes_over_a_resigned_seat_has_not_resigned(directory):
    room = await started(directory, names=("Ann", "Ben", "Cy"))
    await announcements.resign(room, "ben", 1)
    bot = room.roster.players[1].number
    await announcements.announce(
        room, lambda roster: handover.to_anyone(roster, "ann", bot, {"ann"})
    )
    await announcements.announce(
        room, lambda roster: handover.take_open_seat(roster, "di", 1, "Di")
    )
    await announcements.resign(room, "ann", 0)
    assert (room.roster.names[1:], room.match.result) == (("Di", "Cy"), None)


async def test_a_team_plays_on_until_its_last_person_resigns(directory):
    room = await started(directory, "cauldron-quest")
    await announcements.resign(room, "ben", 1)
    assert room.match.result is None
    await announcements.resign(room, "ann", 0)
    assert room.match.result.winners == ()


async def test_a_pause_holds_people_and_bots_and_the_timer_then_moves_for_the_late(directory):
    room = await started(directory)
    watcher = Watcher(room, "ben")
    await announcements.announce(room, lambda roster: table_settings.pause(roster, "ben", True))
    await announcements.announce(room, lambda roster: handover.to_bot(roster, "ben", 1, {"ben"}))
    await announcements.announce(room, lambda roster: table_settings.set_timer(roster, "ann", 1))
    with pytest.raises(NotNow, match="Ben has paused"):
        await acting.act(room, frozenset({0}), id_of(room, 0, "Vote"))
    await directory.rooms_of("ann")
    assert room.match.move == 0

    await announcements.announce(room, lambda roster: table_settings.pause(roster, "ann", False))
    await watcher.until(lambda: room.match.position.state.rounds)
    told = [entry.plain(room.roster.names) for entry in room.story[2].entries]
    assert told == ["Time is up, so the bot moves for Ann.", "A vote is cast."]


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


async def test_a_timer_that_runs_out_just_as_the_game_is_paused_makes_no_move(directory):
    room = await started(directory)
    await announcements.announce(room, lambda roster: table_settings.pause(roster, "ben", True))
    with pytest.raises(NotNow, match="Ben has paused"):
        await acting.move_for_late_player(room, 0, frozenset({0}))
    assert room.match.move == 0


async def test_a_move_that_queues_behind_the_handover_of_its_seat_is_refused(directory):
    room = await started(directory)
    await room.revise(lambda roster: seating.add_member(roster, "Cy", browser="cy"))
    cy = room.roster.members[-1].number
    _, outcome = await asyncio.gather(
        announcements.announce(
            room, lambda roster: handover.to_spectator(roster, "ben", 1, cy, {})
        ),
        acting.act(room, frozenset({1}), id_of(room, 1, "Vote")),
        return_exceptions=True,
    )
    assert (str(outcome), room.match.move) == ("That seat has just changed hands.", 0)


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
