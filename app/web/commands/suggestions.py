"""Pointing at the board, and suggesting a move. Nothing of either is stored."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from app.rooms.play import suggestions
from app.storage.notices import Signal
from app.web.commands.base import Asker, Command, Reply
from app.web.screens import people
from app.web.screens.suggestions import choices

SpotName = Annotated[str, Meta(pattern=r"\A[\w.:-]+\Z", max_length=60)]


class Gesture(Struct, tag_field="signal"):
    """It carries no words of the game: each page finds its own, in what it is shown already."""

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

    async def carry_out(self, asker: Asker) -> None:
        asker.services.rates.count_gesture(asker.browser, asker.address)
        await asker.room.broadcast(Signal(_frame(Pointed, asker, self.spot)))


class ListSuggestible(Command, tag="list-suggestible"):
    async def carry_out(self, asker: Asker) -> Reply:
        return Reply(content=choices(asker.room, asker.seats, asker.language))


class Suggest(Command, tag="suggest"):
    offer: str

    async def carry_out(self, asker: Asker) -> None:
        asker.services.rates.count_gesture(asker.browser, asker.address)
        action = suggestions.check_suggestion(asker.room, asker.seats, self.offer)
        frame = _frame(Suggested, asker, action.id)
        await asker.room.broadcast(Signal(frame, seats=(action.offer.seat,)))


def _frame(kind: type[Gesture], asker: Asker, subject: str) -> str:
    member = suggestions.speaker(asker.room, asker.browser)
    colour = people.colour_of(asker.room, member.seat)
    return msgspec.json.encode(kind(member.number, member.label, colour, subject)).decode()
