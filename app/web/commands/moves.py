"""Moves, hints and holding a pause, and the ping by which a page tests its socket."""

from contextlib import suppress

from app.rooms.people import open_seats
from app.rooms.play import acting, bots, pause_holds
from app.rooms.refusals import Unavailable
from app.text.messages import say
from app.web.commands.base import Command, Context, Reply


class Ping(Command, tag="ping"):
    async def run(self, context: Context) -> None:
        with suppress(Unavailable):
            await context.room.catch_up()


class Act(Command, tag="act"):
    offer: str

    async def run(self, context: Context) -> None:
        await acting.act(context.room, context.seats, self.offer)
        await open_seats.close_on_return(context.room, context.seats)


class Hold(Command, tag="hold"):
    async def run(self, context: Context) -> None:
        await pause_holds.ask(context.room, context.seats)


class Hint(Command, tag="hint"):
    async def run(self, context: Context) -> Reply:
        advice = await bots.hint(context.room, context.seats)
        if advice is None:
            return context.refusal(say("The hint is: wait for now."))
        reason = context.language.plain(advice.reason, context.room.roster.names)
        return Reply(hint=advice.action.id, reason=reason)
