"""Storing a change to the roster together with the chat line that announces it."""

from collections.abc import Callable

from app.rooms.people import vote_results, votes
from app.rooms.people.table_settings import AnnouncedChange
from app.rooms.retries import retry_on_conflict
from app.rooms.room import Room
from app.storage.records import Roster


@retry_on_conflict
async def announce(room: Room, change: Callable[[Roster], AnnouncedChange]) -> None:
    async with room.changing():
        await commit(room, change(room.roster))


async def commit(room: Room, change: AnnouncedChange) -> None:
    """Any change may pass the open vote, for example by giving its last voter's seat to a bot."""
    if proposal := votes.passed_proposal(change.roster):
        await vote_results.carry_out(room, proposal, change)
    else:
        await room.commit(roster=change.roster, line=room.announcement(change.text))
