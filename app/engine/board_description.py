"""The board in words, for those who cannot see it or would sooner read it."""

from collections.abc import Mapping
from typing import NamedTuple

from app.engine.seats import Seat


class Exit(NamedTuple):
    to: str
    """A key of `Account.places`."""
    how: str = ""
    """Such as "over the bridge", unless it is a plain step."""


class Place(NamedTuple):
    name: str
    """As the story calls it."""
    area: str
    """The heading that it is listed under."""
    explanation: str
    """What a tap on it says, beginning with its name."""
    exits: tuple[Exit, ...]
    things: tuple[str, ...] = ()
    """What lies there, apart from pieces."""


class Piece(NamedTuple):
    """Something that a player would look for first: a hero, a monster, a goal."""

    name: str
    place: str
    """A key of `Account.places`."""
    seat: Seat | None = None


class Account(NamedTuple):
    """The keys of places are never shown."""

    places: Mapping[str, Place]
    pieces: tuple[Piece, ...]
    notes: tuple[str, ...] = ()
    """Sentences on what the board shows that is on no space."""
    secrets: tuple[str, ...] = ()
    """Sentences that not everyone who shares this device may read."""
