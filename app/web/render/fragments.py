"""Fragments of a page, and the cache of their HTML, which all rooms share."""

from collections.abc import Hashable
from functools import lru_cache

from markupsafe import Markup
from msgspec import Struct

from app.text.languages import Language
from app.web.render.templating import macro


class Fragment(Struct, frozen=True):
    """A macro and all that it is given. In one language, equal fragments render alike."""

    template: str
    macro: str
    shows: Hashable
    on_board: bool = False


def finished(html: str, on_board: bool = False) -> Fragment:
    """For HTML that was put together from renderings."""
    return Fragment("", "", html, on_board)


def render(fragment: Fragment, language: Language) -> Markup:
    return Markup(html_of(fragment, language))


def html_of(fragment: Fragment, language: Language) -> str:
    return _rendered(fragment, language) if fragment.template else str(fragment.shows)


@lru_cache(maxsize=8192)
def _rendered(fragment: Fragment, language: Language) -> str:
    return macro(fragment.template, fragment.macro, fragment.shows, language)
