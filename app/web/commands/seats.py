"""Moving seats between people, bots and devices, and keeping the door."""

from app.rooms import background
from app.rooms.credentials import new_secret
from app.rooms.people import access, handover, lost_seats, seating
from app.web.commands.base import Asker, Command, Reply
from app.web.render.templating import render_template


async def _showing_link(asker: Asker, member: int, secret: str, place: str) -> Reply:
    # Rendered afresh: a secret has no place in the cache of fragments.
    html = await background.run(
        render_template,
        "regions/personal-link.html",
        asker.language,
        link=asker.visitor.site.personal_link(asker.room.id, secret),
        label=seating.member_numbered(asker.room.roster, member).label,
        place=place,
    )
    return Reply(content=html)


class MakeLink(Command, tag="make-link"):
    member: int

    async def carry_out(self, asker: Asker) -> Reply:
        secret = new_secret()
        await asker.room.revise(
            lambda roster: seating.set_link(roster, asker.browser, self.member, secret)
        )
        return await _showing_link(asker, self.member, secret, "personal-link")


class FreshLink(Command, tag="fresh-link"):
    member: int

    async def carry_out(self, asker: Asker) -> Reply:
        secret = new_secret()
        await asker.announce(handover.fresh_link, self.member, secret, asker.room.online)
        return await _showing_link(asker, self.member, secret, "fresh-link")


class SeatToBot(Command, tag="seat-to-bot"):
    member: int

    async def carry_out(self, asker: Asker) -> None:
        await asker.announce(handover.to_bot, self.member, asker.room.online)


class SeatToSpectator(Command, tag="seat-to-spectator"):
    member: int
    to: int

    async def carry_out(self, asker: Asker) -> None:
        await asker.announce(handover.to_spectator, self.member, self.to, asker.room.online)


class OpenSeat(Command, tag="open-seat"):
    member: int
    open: bool = True

    async def carry_out(self, asker: Asker) -> None:
        change = handover.to_anyone if self.open else handover.close_invitation
        await asker.announce(change, self.member, asker.room.online)


class TakeSeat(Command, tag="take-seat"):
    seat: int
    name: str = ""

    async def carry_out(self, asker: Asker) -> None:
        await asker.announce(handover.take_open_seat, self.seat, self.name)


class TakeSeatBack(Command, tag="take-seat-back"):
    member: int
    seat: int | None = None

    async def carry_out(self, asker: Asker) -> None:
        await asker.announce(handover.take_back, self.member, self.seat)


class PutAway(Command, tag="put-away"):
    """The notice of a lost seat has been read."""

    async def carry_out(self, asker: Asker) -> None:
        await asker.room.revise(lambda roster: lost_seats.forget(roster, asker.browser))


class Remove(Command, tag="remove"):
    member: int

    async def carry_out(self, asker: Asker) -> None:
        await asker.announce(access.remove, self.member)


class Lock(Command, tag="lock"):
    locked: bool

    async def carry_out(self, asker: Asker) -> None:
        await asker.announce(access.lock, self.locked, asker.room.online)


class MakeHost(Command, tag="make-host"):
    member: int

    async def carry_out(self, asker: Asker) -> None:
        await asker.announce(access.make_host, self.member)
