"""Moves and talk."""

from contextlib import suppress

from app.rooms.people import chat, open_seats
from app.rooms.play import acting, pause_holds
from app.rooms.refusals import Unavailable
from app.text.messages import say
from app.web.commands.base import Asker, Command, Reply


class Ping(Command, tag="ping"):
    async def carry_out(self, asker: Asker) -> None:
        with suppress(Unavailable):
            await asker.room.catch_up()


class Act(Command, tag="act"):
    offer: str

    async def carry_out(self, asker: Asker) -> None:
        await acting.act(asker.room, asker.seats, self.offer)
        await open_seats.close_on_return(asker.room, asker.seats)


class Hold(Command, tag="hold"):
    async def carry_out(self, asker: Asker) -> None:
        await pause_holds.ask(asker.room, asker.seats)


class Hint(Command, tag="hint"):
    async def carry_out(self, asker: Asker) -> Reply:
        action = await acting.hint(asker.room, asker.seats)
        return Reply(hint=action.id) if action else asker.refusal(say("The hint is: wait for now."))


class Say(Command, tag="say"):
    text: str
    name: str = ""
    after: int | None = None

    async def carry_out(self, asker: Asker) -> None:
        asker.count_talk()
        await chat.post(asker.room, asker.browser, self.text, self.name, self.after)
