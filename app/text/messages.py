"""Text as data. It becomes a string only when it is drawn for one reader, in their language.

A wording is English, and is its own id in the catalogues. It must be a literal, so that it can
be extracted. `{thing}` takes a value, `{Thing}` gives it a capital, and a translation may ask
for a form of it, as in `{thing:acc}`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NoReturn

from msgspec import Struct
from msgspec.structs import replace


class Translatable(Struct, frozen=True, tag=True, omit_defaults=True, gc=False):
    """These are stored in logs and positions, by class and field name.

    A text cannot contain itself, so the garbage collector need not look at any.
    """

    def __str__(self) -> NoReturn:
        raise TypeError(f"{self!r} is not a string. Give it to a message as a value.")


class Message(Translatable, frozen=True, cache_hash=True):
    wording: str
    values: tuple[tuple[str, Text], ...] = ()
    plural: str = ""
    """The wording when the value `n` is not 1."""
    context: str = ""


class Player(Translatable, frozen=True):
    """Stands for the name of whoever holds a seat."""

    seat: int


class Term(Translatable, frozen=True, cache_hash=True):
    """A thing in the game, shown with its icon and in its colour."""

    name: Text
    icon: str = ""
    tone: str = ""
    proper: bool = False
    """Its English name takes no article, so a "the" before it is left out."""


class Verbatim(Translatable, frozen=True):
    """The same in every language: a person's name, a code, or a figure such as "+2"."""

    text: str


class Percent(Translatable, frozen=True):
    whole: int


class Capitalised(Translatable, frozen=True):
    text: Text


class Joint(StrEnum):
    AND = "and"
    OR = "or"
    COMMA = "comma"
    SPACE = "space"


class Series(Translatable, frozen=True, cache_hash=True):
    items: tuple[Text, ...]
    joint: Joint


Text = Message | Player | Term | Verbatim | Percent | Capitalised | Series | int
"""Anything that a player can read. A `str` is not, since it could not be translated."""


def say(wording: str, /, **values: Text) -> Message:
    return Message(wording, tuple(values.items()))


def noun(wording: str, /, **values: Text) -> Message:
    """The name of a thing. The catalogue marks it, since a translation may need its forms."""
    return Message(wording, tuple(values.items()))


def clause(wording: str, /, **values: Text) -> Message:
    """A clause that stands alone and inside other sentences. The catalogue marks it too."""
    return Message(wording, tuple(values.items()))


def plural(one: str, many: str, n: int, /, **values: Text) -> Message:
    """The count is the value `n`."""
    return Message(one, (("n", n), *values.items()), many)


def say_in(context: str, wording: str, /, **values: Text) -> Message:
    """For an English wording with two meanings, such as "Open"."""
    return Message(wording, tuple(values.items()), context=context)


def all_of(items: Iterable[Text]) -> Series:
    """As in "a, b and c"."""
    return Series(tuple(items), Joint.AND)


def any_of(items: Iterable[Text]) -> Series:
    """As in "a, b or c"."""
    return Series(tuple(items), Joint.OR)


def commas(items: Iterable[Text]) -> Series:
    """As in "a, b, c"."""
    return Series(tuple(items), Joint.COMMA)


def sentences(*parts: Text | None) -> Text:
    """Whole sentences, one after another. None is left out."""
    present = tuple([part for part in parts if part is not None])
    return present[0] if len(present) == 1 else Series(present, Joint.SPACE)


def with_counts(things: Iterable[Text]) -> Text:
    """As in "Sword (2 of them), Mule"."""
    listed = [
        thing if count == 1 else say("{thing} ({count} of them)", thing=thing, count=count)
        for thing, count in Counter(things).items()
    ]
    return commas(listed) if listed else say("nothing")


def walk(text: Text) -> Iterator[Text]:
    """The text, and everything that is nested in it."""
    yield text
    match text:
        case Message(values=values):
            for _, value in values:
                yield from walk(value)
        case Series(items=items):
            for item in items:
                yield from walk(item)
        case Term(name=inner) | Capitalised(text=inner):
            yield from walk(inner)


def with_names(text: Text, names: Sequence[str]) -> Text:
    """With each player as their name, so that it reads the same after seats change hands."""
    match text:
        case Player(seat=seat):
            return Verbatim(names[seat])
        case Message(values=values):
            named = tuple((key, with_names(value, names)) for key, value in values)
            return replace(text, values=named)
        case Series(items=items):
            return replace(text, items=tuple(with_names(item, names) for item in items))
        case Term(name=name):
            return replace(text, name=with_names(name, names))
        case Capitalised(text=inner):
            return Capitalised(with_names(inner, names))
    return text


def signed(amount: int) -> Verbatim:
    return Verbatim(f"{amount:+d}")
