"""Pointing at the board, and suggesting a move. Nothing of either is stored."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from app.rooms.play import suggestions
from app.storage.notices import Signal
from app.web.commands.base import Command, Context, Reply
from app.web.screens import people
from app.web.screens.suggestions import choices

SpotName = Annotated[str, Meta(pattern=r"\A[\w.:-]+\Z", max_length=60)]


class Gesture(Struct, tag_field="signal"):
    """It holds only an id. Each page looks that up in its own HTML, so no secret can leak."""

    member: int
    name: str
    colour: str
    subject: str


class Pointed(Gesture, tag="pointed"):
    """The subject is a spot. A page that has no such spot does nothing."""


class Suggested(Gesture, tag="suggested"):
    """The subject is an action's id."""


class Point(Command, tag="point"):
    spot: SpotName

    async def run(self, context: Context) -> None:
        context.services.rate_limits.count_gesture(context.browser, context.address)
        await context.room.broadcast(Signal(_frame(Pointed, context, self.spot)))


class ListSuggestible(Command, tag="list-suggestible"):
    async def run(self, context: Context) -> Reply:
        return Reply(content=choices(context.room, context.seats, context.language))


class Suggest(Command, tag="suggest"):
    offer: str

    async def run(self, context: Context) -> None:
        context.services.rate_limits.count_gesture(context.browser, context.address)
        action = suggestions.check_suggestion(context.room, context.seats, self.offer)
        frame = _frame(Suggested, context, action.id)
        await context.room.broadcast(Signal(frame, seats=(action.offer.seat,)))


def _frame(kind: type[Gesture], context: Context, subject: str) -> str:
    member = suggestions.speaker(context.room, context.browser)
    colour = people.colour_of(context.room, member.seat)
    return msgspec.json.encode(kind(member.number, member.label, colour, subject)).decode()
