"""Coming back to a table."""

from typing import Annotated

from msgspec import Meta

from app.rooms import recap
from app.web.commands.base import Asker, Command, Reply
from app.web.screens import people
from app.web.templating import environment, phrase_html


class SumUp(Command, tag="sum-up"):
    seen: Annotated[int, Meta(ge=0)] | None = None

    async def carry_out(self, asker: Asker) -> Reply | None:
        missed = await recap.since(asker.room, asker.seats, self.seen)
        if missed is None:
            return None
        cast = people.cast_of(asker.room)
        lines = [phrase_html(entry.phrase, cast) for entry in missed.lines]
        template = environment.get_template("regions/recap.html")
        return Reply(content=template.render(missed=missed, cast=cast, lines=lines))
