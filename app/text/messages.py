"""Sentences as data: a whole wording with named values, so that it can be translated."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct


class Player(Struct, frozen=True, tag=True):
    """Stands for the name of whoever holds a seat."""

    seat: int


class Term(Struct, frozen=True, tag=True, omit_defaults=True):
    """A thing in the game, shown with its icon and in its colour."""

    name: str
    icon: str = ""
    tone: str = ""
    proper: bool = False
    """Its name takes no article, so `say` leaves out a "the" before it."""


Value = str | int | Player | Term


class Message(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    wording: str
    values: tuple[tuple[str, Value], ...] = ()

    def __post_init__(self) -> None:
        # A wording may come from a file, and `format` would follow "{a.b}" into any object.
        if not _has_only_names(self.wording):
            raise ValueError("A wording may hold only plain names in braces")

    def plain(self, names: Sequence[str]) -> str:
        return self.wording.format_map({key: _plain(value, names) for key, value in self.values})


def say(wording: str, /, **values: Value) -> Message:
    for key, value in values.items():
        if isinstance(value, Term) and value.proper:
            wording = re.sub(rf"\b[Tt]he (?=\{{{key}\}})", "", wording)
    return Message(wording, tuple(values.items()))


def counted(amount: int, noun: str, plural: str = "") -> str:
    return f"{amount} {noun if amount == 1 else plural or noun + 's'}"


def in_words(parts: Iterable[object], joint: str = "and") -> str:
    *most, last = [str(part) for part in parts] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def inventory(names: Iterable[str]) -> str:
    tallied = (name + (f" ({n} of them)" if n > 1 else "") for name, n in Counter(names).items())
    return ", ".join(tallied) or "nothing"


@lru_cache(maxsize=4096)
def _has_only_names(wording: str) -> bool:
    return re.fullmatch(r"(?:[^{}]|\{\{|\}\}|\{\w+\})*+", wording) is not None


def _plain(value: Value, names: Sequence[str]) -> str:
    match value:
        case Player(seat):
            return names[seat]
        case Term(name):
            return name
        case _:
            return str(value)
