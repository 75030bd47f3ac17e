"""The chat."""

from app.rooms.people import chat
from app.web.commands.base import Command, Context


class Say(Command, tag="say"):
    text: str
    name: str = ""
    after: int | None = None

    async def run(self, context: Context) -> None:
        context.count_chat_line()
        await chat.post(context.room, context.browser, self.text, self.name, self.after)
