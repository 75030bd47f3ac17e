"""Moves and talk."""

from contextlib import suppress

from app.rooms import announcements
from app.rooms.people import chat
from app.rooms.play import acting, pause_holds
from app.rooms.refusals import Unavailable
from app.web.commands.base import Asker, Command, Reply


class Ping(Command, tag="ping"):
    async def carry_out(self, asker: Asker) -> None:
        with suppress(Unavailable):
            await asker.room.catch_up()


class Act(Command, tag="act"):
    offer: str

    async def carry_out(self, asker: Asker) -> None:
        await acting.act(asker.room, asker.seats, self.offer)
        await announcements.welcome_back(asker.room, asker.seats)


class Hold(Command, tag="hold"):
    async def carry_out(self, asker: Asker) -> None:
        await pause_holds.ask(asker.room, asker.seats)


class Hint(Command, tag="hint"):
    async def carry_out(self, asker: Asker) -> Reply:
        action = await acting.hint(asker.room, asker.seats)
        return Reply(hint=action.id) if action else Reply(refused="The hint is: wait for now.")


class Say(Command, tag="say"):
    text: str
    name: str = ""
    after: int | None = None

    async def carry_out(self, asker: Asker) -> None:
        asker.count_talk()
        await chat.say(asker.room, asker.browser, self.text, self.name, self.after)
