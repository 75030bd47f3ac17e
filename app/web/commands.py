"""What a page may ask over its socket. Each frame is JSON, and names its command in `do`."""

from contextlib import suppress
from dataclasses import dataclass

import msgspec
from msgspec import Struct

from app.rooms import acting, chat, lobby, seating
from app.rooms.credentials import new_secret
from app.rooms.refusals import Invalid, NotAllowed, Unavailable
from app.rooms.room import Room
from app.web.services import Services
from app.web.sizes import TOO_DEEP, check_depth
from app.web.templating import environment
from app.web.visitors import NEEDS_COOKIE, Visitor, room_path


class Reply(Struct, omit_defaults=True):
    """Every frame gets one."""

    done: str = ""
    refused: str = ""
    hint: str = ""
    go: str = ""
    content: str = ""
    """HTML for this page alone, which htmx swaps in."""


@dataclass(frozen=True)
class Asker:
    services: Services
    room: Room
    visitor: Visitor
    address: str = ""

    @property
    def browser(self) -> str:
        if self.visitor.browser is None:
            raise NotAllowed(NEEDS_COOKIE)
        return self.visitor.browser

    @property
    def seats(self) -> frozenset[int]:
        return seating.seats_of(self.room.roster, self.visitor.browser)


class Command(Struct, tag_field="do"):
    async def carry_out(self, asker: Asker) -> Reply | None:
        return None


class Ping(Command, tag="ping"):
    async def carry_out(self, asker: Asker) -> None:
        with suppress(Unavailable):
            await asker.room.catch_up()


class Act(Command, tag="act"):
    offer: str

    async def carry_out(self, asker: Asker) -> None:
        await acting.act(asker.room, asker.seats, self.offer)


class Hint(Command, tag="hint"):
    async def carry_out(self, asker: Asker) -> Reply:
        action = await acting.hint(asker.room, asker.seats)
        return Reply(hint=action.id) if action else Reply(refused="The hint is: wait for now.")


class Say(Command, tag="say"):
    text: str
    name: str = ""

    async def carry_out(self, asker: Asker) -> None:
        asker.services.rates.count_chat(asker.browser, asker.address)
        await chat.say(asker.room, asker.browser, self.text, self.name)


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


class MakeLink(Command, tag="make-link"):
    member: int

    async def carry_out(self, asker: Asker) -> Reply:
        room, secret = asker.room, new_secret()
        await room.revise(
            lambda roster: seating.set_link(roster, asker.browser, self.member, secret)
        )
        # Rendered afresh: a secret has no place in the cache of fragments.
        html = environment.get_template("regions/personal-link.html").render(
            link=asker.visitor.site.personal_link(room.id, secret),
            label=seating.member_numbered(room.roster, self.member).label,
        )
        return Reply(content=html)


class PlayAgain(Command, tag="play-again"):
    async def carry_out(self, asker: Asker) -> Reply:
        return Reply(go=room_path(await asker.services.hall.play_again(asker.room, asker.browser)))


DECODER: msgspec.json.Decoder[Command] = msgspec.json.Decoder(
    Ping
    | Act
    | Hint
    | Say
    | Join
    | AddBot
    | FreeSeat
    | MoveUp
    | PickRole
    | SetOption
    | Start
    | MakeLink
    | PlayAgain
)


async def answer(frame: str | bytes, asker: Asker) -> Reply:
    try:
        check_depth(msgspec.json.decode(frame))
        command = DECODER.decode(frame)
    except (msgspec.DecodeError, UnicodeError, RecursionError, Invalid) as error:
        cause = TOO_DEEP if isinstance(error, RecursionError) else error
        raise Invalid(f"That request was not understood, so nothing changed: {cause}") from error
    reply = await command.carry_out(asker) or Reply()
    reply.done = str(command.__struct_config__.tag)
    return reply
