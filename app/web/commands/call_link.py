"""The link to the group's call."""

from app.rooms.people import call_link
from app.web.commands.base import Command, Context


class PinCall(Command, tag="pin-call"):
    link: str

    async def run(self, context: Context) -> None:
        await context.announce(call_link.pin, self.link)


class UnpinCall(Command, tag="unpin-call"):
    async def run(self, context: Context) -> None:
        await context.announce(call_link.unpin)
