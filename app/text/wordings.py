"""The syntax of a wording: literal text, and placeholders in braces."""

import string
from functools import lru_cache
from typing import NamedTuple


class Piece(NamedTuple):
    """Literal text, and the placeholder after it. The last piece may have none."""

    literal: str
    name: str | None
    form: str
    capital: bool


@lru_cache(maxsize=16384)
def parse(wording: str) -> tuple[Piece, ...]:
    """A name is only ever a key. `str.format` would follow "{a.b}" into any object."""
    return tuple(
        Piece(literal, name and name.lower(), form or "", bool(name and name[0].isupper()))
        for literal, name, form, _ in string.Formatter().parse(wording)
    )


def placeholders(wording: str) -> set[str]:
    return {piece.name for piece in parse(wording) if piece.name is not None}


def without_placeholders(text: str) -> str:
    """A wording that reads exactly as this text."""
    return text.replace("{", "{{").replace("}", "}}")
