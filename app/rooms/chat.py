"""Talk at the table."""

from app.rooms import seating
from app.rooms.room import Room
from app.rooms.setbacks import retried
from app.rooms.typed import clean_chat
from app.storage.records import ChatLine


@retried
async def say(room: Room, browser: str, text: str, name: str) -> None:
    """`name` is needed only from a spectator who has not given one yet."""
    async with room.changing():
        roster = room.roster
        if not seating.members_of(roster, browser):
            roster = seating.add_member(roster, name, browser=browser)
        author = seating.spokesperson(roster, browser)
        line = ChatLine(room.head.chat_line + 1, author.label, author.seat, clean_chat(text))
        await room.commit(roster=roster, line=line)
