"""Coming back to a table."""

from typing import Annotated

from msgspec import Meta

from app.rooms.history import recap
from app.web.commands.base import Asker, Command, Reply
from app.web.render.templating import render_template
from app.web.render.text import text_html
from app.web.screens import people


class SumUp(Command, tag="sum-up"):
    seen: Annotated[int, Meta(ge=0)] | None = None

    async def carry_out(self, asker: Asker) -> Reply | None:
        missed = await recap.since(asker.room, asker.seats, self.seen)
        if missed is None:
            return None
        room = asker.room
        makers = people.cast_of(room, [share.maker for share in missed.shares])
        lines = [
            text_html(line.entry.message, asker.language, people.cast_of(room, line.players))
            for line in missed.lines
        ]
        html = render_template(
            "regions/recap.html", asker.language, missed=missed, makers=makers, lines=lines
        )
        return Reply(content=str(html))
