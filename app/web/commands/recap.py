"""The summary of what a returning player has missed."""

from typing import Annotated

from msgspec import Meta

from app.rooms.history import recap
from app.web.commands.base import Command, Context, Reply
from app.web.screens.recap import recap_html


class SumUp(Command, tag="sum-up"):
    seen: Annotated[int, Meta(ge=0)] | None = None

    async def run(self, context: Context) -> Reply | None:
        missed = await recap.since(context.room, context.seats, self.seen)
        if missed is None:
            return None
        return Reply(content=recap_html(context.room, missed, context.language))
