"""Talk at the table."""

from app.rooms.people import seating
from app.rooms.retries import retried
from app.rooms.room import Room
from app.rooms.text_input import clean_chat
from app.storage.records import ChatLine


@retried
async def post(room: Room, browser: str, text: str, name: str, after: int | None = None) -> None:
    """`name` is needed only from a spectator who has not given one yet.

    `after` is the last line that the page had when it first sent this one. A page that loses its
    connection sends the line again, and it is not said twice.
    """
    async with room.changing():
        roster = room.roster
        if not seating.members_of(roster, browser):
            roster = seating.add_member(roster, name, browser=browser)
        author = seating.spokesperson(roster, browser)
        line = ChatLine(room.head.chat_line + 1, author.label, author.seat, clean_chat(text))
        if after is None or not _was_said(room, line, after):
            await room.commit(roster=roster, line=line)


def _was_said(room: Room, line: ChatLine, after: int) -> bool:
    since = (said for said in room.chat if said.number > after)
    return any((said.author, said.text) == (line.author, line.text) for said in since)
