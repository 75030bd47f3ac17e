"""What every command is given, and what it answers."""

from dataclasses import dataclass

from msgspec import Struct

from app.rooms import seating
from app.rooms.refusals import NotAllowed
from app.rooms.room import Room
from app.web.services import Services
from app.web.visitors import NEEDS_COOKIE, Visitor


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
