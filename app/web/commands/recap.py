"""Coming back to a table."""

from typing import Annotated

from msgspec import Meta

from app.rooms.history import recap
from app.web.commands.base import Asker, Command, Reply
from app.web.screens.recap import recap_html


class SumUp(Command, tag="sum-up"):
    seen: Annotated[int, Meta(ge=0)] | None = None

    async def carry_out(self, asker: Asker) -> Reply | None:
        missed = await recap.since(asker.room, asker.seats, self.seen)
        if missed is None:
            return None
        return Reply(content=recap_html(asker.room, missed, asker.language))
