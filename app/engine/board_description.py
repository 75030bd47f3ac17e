"""The board in words, for those who cannot see it or would sooner read it."""

from collections.abc import Mapping
from typing import NamedTuple

from app.engine.seats import Seat
from app.text.messages import Text


class Exit(NamedTuple):
    to: str
    """A key of `BoardDescription.places`."""
    how: Text | None = None
    """Such as "over the bridge", unless it is a plain step."""


class Place(NamedTuple):
    name: Text
    """As the story calls it."""
    area: Text
    """The heading that it is listed under."""
    explanation: Text
    """What a tap on it says, beginning with its name."""
    exits: tuple[Exit, ...]
    things: tuple[Text, ...] = ()
    """What lies there, apart from pieces."""


class Piece(NamedTuple):
    """Something that a player would look for first: a hero, a monster, a goal."""

    name: Text
    place: str
    """A key of `BoardDescription.places`."""
    seat: Seat | None = None


class BoardDescription(NamedTuple):
    """The keys of places are never shown."""

    places: Mapping[str, Place]
    pieces: tuple[Piece, ...]
    notes: tuple[Text, ...] = ()
    """Sentences on what the board shows that is on no space."""
    secrets: tuple[Text, ...] = ()
    """Sentences that not everyone who shares this device may read."""
