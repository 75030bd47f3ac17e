"""The story of a game: what happened, who may know it, and how to show it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

import msgspec
from msgspec import Struct

from app.engine.seats import Seat
from app.engine.upgrades import upgrade_log
from app.text.messages import Term, Text, say

DieT = TypeVar("DieT")


class Tumble(Struct, frozen=True, tag=True):
    """Dice were rolled. What follows is shown once they lie still."""

    dice: tuple[str, ...]


def into_tray(tray: list[DieT], dice: Iterable[DieT]) -> Tumble:
    """Lays them beside those that are there. `macros.html` gives a tray's dice the same ids."""
    first = len(tray)
    tray += dice
    return Tumble(tuple(f"die-{index}" for index in range(first, len(tray))))


class Travel(Struct, frozen=True, tag=True):
    """A piece goes over these spots, the one it leaves included."""

    piece: str
    route: tuple[str, ...]


class Showcase(Struct, frozen=True, tag=True):
    """Something was drawn or turned up, and is shown large."""

    thing: Term
    caption: Text


class Appear(Struct, frozen=True, tag=True):
    """A piece comes onto the board at this spot."""

    piece: str
    spot: str


class Scene(Struct, frozen=True, tag=True):
    """The board's lighting changes, until the next scene or the end of the move."""

    name: str


Cue = Tumble | Travel | Showcase | Appear | Scene


class Tip(Struct, frozen=True):
    """What a lesson says."""

    rule: str
    """An anchor on the game's rules page."""
    text: Text


class Entry(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    message: Text
    audience: tuple[Seat, ...] | None = None
    """The seats that may read it. None means everyone, spectators too."""
    cues: tuple[Cue, ...] = ()
    taken_back: bool = False
    lesson: bool = False
    """A line of help, which stays on show while others move."""
    notable: bool = False
    """No summary may leave it out."""
    rule: str = ""
    """The anchor on the rules page that a lesson links to."""

    @property
    def spelt_out(self) -> Text:
        """For where a line cannot be struck out."""
        return say("Taken back: {line}", line=self.message) if self.taken_back else self.message


def visible(entries: Iterable[Entry], seats: frozenset[Seat]) -> tuple[Entry, ...]:
    return tuple(
        [entry for entry in entries if entry.audience is None or seats.intersection(entry.audience)]
    )


def encode_log(entries: Sequence[Entry]) -> str:
    return msgspec.json.encode(entries).decode()


_LOG_DECODER = msgspec.json.Decoder(tuple[Entry, ...])


@lru_cache(maxsize=256)
def decode_log(text: str) -> tuple[Entry, ...]:
    try:
        return _LOG_DECODER.decode(text)
    except msgspec.ValidationError:
        # A log has no format number. Those with English strings are told by their shape.
        entries = msgspec.json.decode(text)
        if not all("phrase" in entry for entry in entries):
            raise
        upgrade_log(entries)
        return msgspec.convert(entries, tuple[Entry, ...])
