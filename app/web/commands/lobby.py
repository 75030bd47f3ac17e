"""The lobby."""

from app.rooms.people import lobby
from app.rooms.play import acting
from app.web.commands.base import Asker, Command


class Join(Command, tag="join"):
    name: str

    async def carry_out(self, asker: Asker) -> None:
        await asker.room.revise(lambda roster: lobby.join(roster, asker.browser, self.name))


class AddBot(Command, tag="add-bot"):
    async def carry_out(self, asker: Asker) -> None:
        await asker.room.revise(lambda roster: lobby.add_bot(roster, asker.browser))


class FreeSeat(Command, tag="free-seat"):
    member: int

    async def carry_out(self, asker: Asker) -> None:
        await asker.room.revise(lambda roster: lobby.free_seat(roster, asker.browser, self.member))


class MoveUp(Command, tag="move-up"):
    member: int

    async def carry_out(self, asker: Asker) -> None:
        await asker.room.revise(lambda roster: lobby.move_up(roster, asker.browser, self.member))


class PickRole(Command, tag="pick-role"):
    member: int
    role: str

    async def carry_out(self, asker: Asker) -> None:
        await asker.room.revise(
            lambda roster: lobby.pick_role(roster, asker.browser, self.member, self.role)
        )


class SetOption(Command, tag="set-option"):
    option: str
    value: str

    async def carry_out(self, asker: Asker) -> None:
        await asker.room.revise(
            lambda roster: lobby.set_option(roster, asker.browser, self.option, self.value)
        )


class Start(Command, tag="start"):
    async def carry_out(self, asker: Asker) -> None:
        await acting.start(asker.room, asker.browser)
