"""Loading a language from folders that each hold `messages.pot`, and a `.po` file per language."""

import gettext
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages import Message as CatalogEntry
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from app.text import pseudo
from app.text.languages import ENGLISH, Language, Untranslated
from app.text.wordings import placeholders

PLATFORM = Path(__file__).with_name("locales")
TEMPLATE = "messages.pot"


def language_codes() -> list[str]:
    """Those that the platform is translated into. `pt_BR.po` gives "pt-BR"."""
    translated = sorted(file.stem.replace("_", "-") for file in PLATFORM.glob("*.po"))
    return [ENGLISH.code, *translated, pseudo.CODE]


def load(code: str, folders: Sequence[Path]) -> Language:
    """The first folder that translates a message wins."""
    if code == ENGLISH.code:
        return ENGLISH
    chain = gettext.NullTranslations()
    for folder in folders:
        for file in _files(code, folder):
            chain.add_fallback(gettext.GNUTranslations(BytesIO(_compiled(file))))
    chain.add_fallback(Untranslated())
    locale = pseudo.LOCALE if code == pseudo.CODE else Locale.parse(code, sep="-")
    return Language(code, locale, chain)


def _files(code: str, folder: Path) -> list[Path]:
    """Forms have a file of their own, since gettext's tools drop entries that no template has."""
    name = TEMPLATE if code == pseudo.CODE else f"{code.replace('-', '_')}.po"
    return [file for file in (folder / name, folder / "forms" / name) if file.exists()]


@cache
def _compiled(file: Path) -> bytes:
    with file.open("rb") as source:
        catalog = read_po(source)
    if file.name == TEMPLATE:
        catalog = pseudo.translate(catalog)
    _drop_unusable(catalog)
    compiled = BytesIO()
    write_mo(compiled, catalog)
    return compiled.getvalue()


def _drop_unusable(catalog: Catalog) -> None:
    """Where a translation asks for a value that is not there, a player gets English."""
    for entry in list(catalog):
        if entry.id and not _has_known_placeholders(entry):
            catalog.delete(entry.id, entry.context)


def _has_known_placeholders(entry: CatalogEntry) -> bool:
    known = _placeholders_in(entry.id) | ({"n"} if entry.pluralizable else set())
    try:
        return _placeholders_in(entry.string or "") <= known
    except ValueError:
        return False


def _placeholders_in(wordings: str | Sequence[str]) -> set[str]:
    each = [wordings] if isinstance(wordings, str) else wordings
    return {name for wording in each for name in placeholders(wording)}
