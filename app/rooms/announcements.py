"""Storing an announced change, together with whatever it settles."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from app.engine import interventions
from app.engine.match import AnyMove, Match
from app.engine.play import Result
from app.engine.seats import Seat
from app.rooms.history.past_moves import started
from app.rooms.people import handover, next_game, seating, votes
from app.rooms.people.table_settings import Announced, with_settings
from app.rooms.play import acting
from app.rooms.refusals import NotAllowed, NotNow, Unavailable
from app.rooms.retries import retried
from app.rooms.room import Room, stored_move
from app.storage import queries, writes
from app.storage.keyframes import Keyframe
from app.storage.records import Motion, Proposal, Roster, Status
from app.text.messages import Player, Verbatim, say


@retried
async def announce(room: Room, change: Callable[[Roster], Announced]) -> None:
    async with room.changing():
        await _settle(room, change(room.roster))


async def welcome_back(room: Room, seats: frozenset[Seat]) -> None:
    """Their players have opened the table or made a move, so nobody else may take these seats."""
    for seat in seats.intersection(room.roster.settings.open_seats):
        with suppress(NotNow, Unavailable):
            await announce(room, partial(handover.close_on_return, seat=seat))


@retried
async def resign(room: Room, browser: str, number: int) -> None:
    async with room.changing():
        roster = room.roster
        handover.require_play(roster)
        leaver = seating.member_numbered(roster, number)
        if leaver.browser_hash != browser or leaver.seat is None:
            raise NotAllowed("You can only resign from a seat of your own.")
        after = handover.leave_to_a_bot(roster, leaver)
        if all(loan.seat != leaver.seat for loan in roster.settings.loans):
            after = with_settings(after, resigned=tuple({*roster.settings.resigned, leaver.seat}))
        if result := _result_of_resigning(room, after):
            ending = interventions.end_early(started(room), interventions.RESIGN, result)
            # The game's record keeps the names of those who played it.
            line = room.announcement(f"{leaver.label} resigns.")
            await room.commit(move=ending, line=line)
        else:
            await _settle(room, Announced(after, f"{leaver.label} resigns. A bot plays the seat."))


def _result_of_resigning(room: Room, roster: Roster) -> Result | None:
    contenders = [
        seat for seat in range(len(roster.players)) if seat not in roster.settings.resigned
    ]
    if len(contenders) == 1 and not room.game.box.cooperative:
        reason = say("{player} wins, for everyone else has resigned.", player=Player(contenders[0]))
        return Result(tuple(contenders), say("Won by resignation"), reason)
    if any(map(handover.is_person, roster.players)):
        return None
    return Result((), say("Nobody plays on"), say("The last person has resigned."))


async def _settle(room: Room, announced: Announced) -> None:
    """Any change of seats may leave nobody to wait for in a vote."""
    roster, line = announced.roster, room.announcement(announced.text)
    proposal = roster.settings.proposal
    if proposal is None or votes.undecided(roster) or roster.status is not Status.PLAYING:
        await room.commit(roster=roster, line=line)
        return
    roster = with_settings(roster, proposal=None)
    move = await _carry_out(room, proposal)
    if proposal.motion is Motion.RESTART:
        await _restart(room, Announced(roster, announced.text), move)
    else:
        await room.commit(roster=roster, move=move, line=line)


async def _carry_out(room: Room, proposal: Proposal) -> AnyMove:
    match = started(room)
    if proposal.motion is Motion.REWIND:
        stored = await room.store.read(queries.move, room.id, proposal.after_move)
        earlier = Match.load(room.game, stored.position, stored.format)
        told = say("All agree to go back to before “{line}”.", line=Verbatim(proposal.first_line))
        return room.run_rules("rewind", lambda: interventions.rewind(match, earlier, told))
    title = (
        say("Starting afresh") if proposal.motion is Motion.RESTART else say("The table gives up")
    )
    result = Result((), title, say("All agreed to end this game here."))
    return interventions.end_early(match, interventions.GIVE_UP, result)


async def _restart(room: Room, announced: Announced, ending: AnyMove) -> None:
    roster = announced.roster
    # Whoever has a bot standing in is no more likely to be there for the fresh game.
    fresh = next_game.lobby_after(roster, room.game, roster.host)
    fresh = replace(fresh, members=roster.members, status=Status.PLAYING)
    fresh = with_settings(fresh, loans=roster.settings.loans, losses=roster.settings.losses)
    setup = stored_move(acting.deal(room))
    await room.commit(
        writes.add_room(fresh),
        writes.add_move(fresh.id, setup, Keyframe(setup.number, setup.position)),
        roster=with_settings(replace(roster, next_room=fresh.id), restarted=True),
        move=ending,
        line=room.announcement(announced.text),
    )
