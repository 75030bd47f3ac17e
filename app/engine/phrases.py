"""Sentences as data: a whole wording with named values, so that it can be translated."""

from collections.abc import Sequence

from msgspec import Struct

Seat = int


class Player(Struct, frozen=True, tag=True):
    """Stands for the name of whoever holds a seat."""

    seat: Seat


class Term(Struct, frozen=True, tag=True, omit_defaults=True):
    """A thing in the game, shown with its icon and in its colour."""

    name: str
    icon: str = ""
    tone: str = ""


Value = str | int | Player | Term


class Phrase(Struct, frozen=True, omit_defaults=True):
    wording: str
    values: tuple[tuple[str, Value], ...] = ()

    def plain(self, names: Sequence[str]) -> str:
        return self.wording.format_map({key: _plain(value, names) for key, value in self.values})


def say(wording: str, /, **values: Value) -> Phrase:
    return Phrase(wording, tuple(values.items()))


def _plain(value: Value, names: Sequence[str]) -> str:
    match value:
        case Player(seat):
            return names[seat]
        case Term(name):
            return name
        case _:
            return str(value)
