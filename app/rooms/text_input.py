"""Names and chat are kept as typed, apart from the space around them."""

import unicodedata

from app.rooms.refusals import Invalid
from app.text.messages import plural, say

LONGEST_NAME = 40
LONGEST_CHAT = 1000

_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Mn", "Zl", "Zp", "Zs")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def clean_name(typed: str) -> str:
    name = typed.strip()
    if _is_blank(name):
        raise Invalid(
            say("A name cannot be blank. Type 1 to {most} characters.", most=LONGEST_NAME)
        )
    if len(name) > LONGEST_NAME:
        raise Invalid(
            plural(
                "A name can be at most {n} character. This one has {length}.",
                "A name can be at most {n} characters. This one has {length}.",
                LONGEST_NAME,
                length=len(name),
            )
        )
    if not _can_be_stored(name):
        raise Invalid(say("This name holds a broken or NUL character, which cannot be stored."))
    if any(unicodedata.category(character) in ("Cc", "Zl", "Zp") for character in name):
        raise Invalid(say("A name must be one line, without tabs or control characters."))
    return name


def clean_chat(typed: str) -> str:
    line = typed.strip()
    if _is_blank(line):
        raise Invalid(
            say("A message cannot be blank. Type 1 to {most} characters.", most=LONGEST_CHAT)
        )
    if len(line) > LONGEST_CHAT:
        raise Invalid(
            plural(
                "A message can be at most {n} character. This one has {length}.",
                "A message can be at most {n} characters. This one has {length}.",
                LONGEST_CHAT,
                length=len(line),
            )
        )
    if not _can_be_stored(line):
        raise Invalid(say("This message holds a broken or NUL character, which cannot be stored."))
    return line


def comparable(name: str) -> str:
    """Equal for names that a reader could not tell apart by case, width or hidden characters."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    shown = "".join(c for c in folded if c.isspace() or not _is_invisible(c))
    return " ".join(shown.split())


def _is_blank(text: str) -> bool:
    return all(map(_is_invisible, text))


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) in _INVISIBLE_CATEGORIES or character in _BLANK_LETTERS


def _can_be_stored(text: str) -> bool:
    # Postgres cannot store NUL, and half a surrogate pair has no UTF-8 form.
    return "\0" not in text and all(unicodedata.category(character) != "Cs" for character in text)
