"""A setting arrives with whatever was around it in a file or on the clipboard."""

import string

# With the no-break space, the byte-order mark, and the unseen marks that copied text brings along.
_SPACE = string.whitespace + "\u00a0\u3000\ufeff\u200b\u200e\u200f\u202a\u202c\u2060"
# `docker run --env-file` and Windows' `set` keep quotes as part of the value.
_QUOTES = ('""', "''", "\u201c\u201d", "\u2018\u2019")


def trimmed(value: str) -> str:
    """Without the space and the quotes around it."""
    text = value.strip(_SPACE)
    if len(text) > 1 and text[0] + text[-1] in _QUOTES:
        return text[1:-1].strip(_SPACE)
    return text
