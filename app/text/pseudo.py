"""A made-up language, in which every Latin letter of a catalogue's text has an accent.

Any plain word that still shows has not come through a catalogue.
"""

import re
import string

from babel import Locale
from babel.messages import Catalog

CODE = "en-XA"
LOCALE = Locale("el")
"""Greek has English's plurals, and no Latin letter in its lists or dates."""

_ACCENTED = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
_ACCENTS = str.maketrans(string.ascii_letters, _ACCENTED)
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")


def accented(wording: str) -> str:
    # Every second part is a placeholder.
    parts = _PLACEHOLDER.split(wording)
    return "".join(part if i % 2 else part.translate(_ACCENTS) for i, part in enumerate(parts))


def translate(template: Catalog) -> Catalog:
    catalog = Catalog(LOCALE, fuzzy=False)
    for entry in template:
        if isinstance(entry.id, str):
            if entry.id:
                catalog.add(entry.id, accented(entry.id), context=entry.context)
        else:
            catalog.add(entry.id, tuple(map(accented, entry.id)), context=entry.context)
    return catalog
