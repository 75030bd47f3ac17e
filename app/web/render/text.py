"""Text as HTML. Wordings are escaped too, so a translation cannot bring markup."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup, escape

from app.engine.seats import Seat
from app.text.formatting import Formatter
from app.text.languages import Language
from app.text.messages import Message, Term, Text
from app.web import assets
from app.web.render.names import name_html

Cast = tuple[Markup, ...]
"""The players' names as HTML, by seat."""

LONGEST_UNBROKEN = 16


class _HtmlFormatter(Formatter):
    def literal(self, words: str) -> str:
        return escape(words)


class EscapingFormatter(_HtmlFormatter):
    """It adds no tags of its own, so what it writes may stand in an attribute."""

    def __call__(self, text: Text | str, form: str = "", capital: bool = False) -> str:
        # Not `isinstance`: a template's own message is a subclass, and may hold markup.
        if type(text) is Message or type(text) is Term:
            return _escaped(text, form, capital, self.language)
        return super().__call__(text, form, capital)


class RichFormatter(_HtmlFormatter):
    """Terms get their icons and colours, and names are marked as names."""

    def verbatim(self, words: str) -> str:
        return name_html(words) if any(map(str.isalpha, words)) else escape(words)

    def term(self, term: Term, form: str, capital: bool) -> str:
        return _term_html(term, form, capital, self.language)


class _PlaceholderFormatter(RichFormatter):
    """Writes `<seat-N>` for a player. Escaped text cannot be mistaken for that."""

    def __init__(self, language: Language) -> None:
        super().__init__(language)
        self.seats: set[Seat] = set()

    def player(self, seat: Seat) -> str:
        self.seats.add(seat)
        return f"<seat-{seat}>"


@lru_cache(maxsize=8192)
def _escaped(text: Message | Term, form: str, capital: bool, language: Language) -> str:
    return escape(Formatter(language)(text, form, capital))


@lru_cache(maxsize=4096)
def _term_html(term: Term, form: str, capital: bool, language: Language) -> Markup:
    tone = f" tone-{term.tone}" if term.tone else ""
    icon = assets.icon(term.icon) if term.icon else ""
    name = Formatter(language)(term.name, form, capital)
    # Only the span may wrap, which keeps the icon with the first word. Short amounts stay whole.
    if len(name) > LONGEST_UNBROKEN or (" " in name and not name[0].isdigit()):
        name = Markup("<span>{}</span>").format(name)
    return Markup('<b class="term{}">{}{}</b>').format(tone, icon, name)


def text_html(text: Text, language: Language, cast: Sequence[Markup] = ()) -> Markup:
    html, seats = _without_names(text, language)
    if not seats:
        return html
    # Markup's own `replace` is many times slower, and all is escaped already.
    filled = str(html)
    for seat in seats:
        filled = filled.replace(f"<seat-{seat}>", cast[seat])
    return Markup(filled)


@lru_cache(maxsize=8192)
def _without_names(text: Text, language: Language) -> tuple[Markup, tuple[Seat, ...]]:
    """Without the names, all rooms can share the rendering."""
    formatter = _PlaceholderFormatter(language)
    return Markup(formatter(text)), tuple(formatter.seats)
