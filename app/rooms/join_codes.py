"""A room's id as people read it out and type it in."""

import re
from textwrap import wrap
from typing import NamedTuple

from app.rooms.credentials import is_room_id
from app.rooms.refusals import Invalid

_GROUP = 4
_LINK = re.compile(r"/rooms/(?P<code>\w+)(?P<rest>/screen|/seat/[0-9a-f]+)?")
_SPACES_AND_HYPHENS = re.compile(r"[\s\u2010-\u2015-]")


class Destination(NamedTuple):
    room_id: str
    rest: str = ""
    """What followed the room in a pasted link."""


def code_of(room_id: str) -> str:
    return " ".join(wrap(room_id.upper(), _GROUP))


def read(typed: str) -> Destination:
    text = typed.lower()
    if link := _LINK.search(text):
        destination = Destination(link["code"], link["rest"] or "")
    else:
        destination = Destination(_SPACES_AND_HYPHENS.sub("", text))
    if not is_room_id(destination.room_id):
        raise Invalid(
            "That is neither a code nor a whole link to a table. A code is four groups of four "
            "letters and digits, and never has I, L, O, 0 or 1."
        )
    return destination
