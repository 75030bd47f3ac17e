"""Names and chat are kept as typed, apart from the space around them."""

import unicodedata

from app.rooms.refusals import Invalid

LONGEST_NAME = 40
LONGEST_CHAT = 1000

_UNSEEN_CATEGORIES = ("Cc", "Cf", "Mn", "Zl", "Zp", "Zs")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def clean_name(typed: str) -> str:
    name = _clean(typed, "name", LONGEST_NAME)
    if any(unicodedata.category(character) in ("Cc", "Zl", "Zp") for character in name):
        raise Invalid("A name must be one line, without tabs or control characters.")
    return name


def clean_chat(typed: str) -> str:
    return _clean(typed, "message", LONGEST_CHAT)


def looks(name: str) -> str:
    """Equal for names that a reader could not tell apart by case, width or hidden characters."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    shown = "".join(c for c in folded if c.isspace() or not _is_unseen(c))
    return " ".join(shown.split())


def _clean(typed: str, what: str, longest: int) -> str:
    text = typed.strip()
    if all(_is_unseen(character) for character in text):
        raise Invalid(f"A {what} cannot be blank. Type 1 to {longest:,} characters.")
    if len(text) > longest:
        raise Invalid(
            f"A {what} can be at most {longest:,} characters. This one has {len(text):,}."
        )
    # Postgres cannot store NUL, and half a surrogate pair has no UTF-8 form.
    if any(character == "\0" or unicodedata.category(character) == "Cs" for character in text):
        raise Invalid(f"This {what} holds a broken or NUL character, which cannot be stored.")
    return text


def _is_unseen(character: str) -> bool:
    return unicodedata.category(character) in _UNSEEN_CATEGORIES or character in _BLANK_LETTERS
