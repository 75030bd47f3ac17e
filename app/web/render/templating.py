"""The Jinja environment, and phrases as HTML."""

import re
from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache
from typing import Any

import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup, escape
from msgspec import Struct
from starlette.responses import HTMLResponse

from app import paths
from app.engine.drawing import Point, polar
from app.engine.odds import percent
from app.engine.seats import Seat
from app.rooms import join_codes
from app.text.messages import Message, Player, Term, Value, in_words
from app.web import assets
from app.web.middleware import sub_path
from app.web.render.names import mark_names, name_html, player_html

Cast = tuple[Markup, ...]
"""The players' names as HTML, by seat."""


@lru_cache(maxsize=4096)
def term_html(term: Term) -> Markup:
    tone = f" tone-{term.tone}" if term.tone else ""
    icon = assets.icon(term.icon) if term.icon else ""
    # Only the span may wrap, which keeps the icon with the first word. An amount stays whole.
    may_wrap = " " in term.name and not term.name[0].isdigit()
    name = Markup("<span>{}</span>").format(term.name) if may_wrap else term.name
    return Markup('<b class="term{}">{}{}</b>').format(tone, icon, name)


def phrase_html(phrase: Message, cast: Cast) -> Markup:
    html, seats = _with_blanks_for_names(phrase)
    if not seats:
        return html
    # Markup's own `replace` and `format` are many times slower, and all is escaped already.
    text = str(html)
    for seat in seats:
        text = text.replace(f"<seat-{seat}>", cast[seat])
    return Markup(text)


@lru_cache(maxsize=16384)
def _with_blanks_for_names(phrase: Message) -> tuple[Markup, tuple[Seat, ...]]:
    """Without the names, all rooms can share it. No escaped text can pass for a blank."""
    values = {key: _value_html(value) for key, value in phrase.values}
    seats = tuple(value.seat for _, value in phrase.values if isinstance(value, Player))
    return Markup(str(escape(phrase.wording)).format_map(values)), seats


def _value_html(value: Value) -> str:
    match value:
        case Player(seat):
            return f"<seat-{seat}>"
        case Term():
            return term_html(value)
        case _:
            return escape(value)


def names_html(names: Iterable[Markup]) -> Markup:
    return Markup(in_words(map(escape, names)))


@lru_cache(maxsize=4096)
def svg_points(line: tuple[Point, ...]) -> str:
    return " ".join([f"{x},{y}" for x, y in line])


def qr_code(address: str) -> Markup:
    code = segno.make(address, micro=False)
    return Markup(code.svg_inline(omitsize=True, border=2, light="#fff", svgclass="qr"))


@lru_cache(maxsize=1024)
def table_qr_code(address: str) -> Markup:
    """Not for a personal link, which must not stay in memory."""
    return qr_code(address)


class _Unindented(Extension):
    """Indentation is for those who read a template. No page has preformatted text in one."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


environment = Environment(
    loader=FileSystemLoader(paths.TEMPLATES),
    extensions=[_Unindented],
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
environment.globals.update(
    at=sub_path.at,
    static=assets.static,
    art=assets.art,
    icon=assets.icon,
    emblem=assets.emblem,
    symbol=assets.symbol,
    player=player_html,
    term=term_html,
    qr_code=qr_code,
    table_qr_code=table_qr_code,
    join_code=join_codes.code_of,
    polar=polar,
)
environment.filters.update(
    percent=percent, points=svg_points, as_name=name_html, names=names_html, mark_names=mark_names
)


class Fragment(Struct, frozen=True):
    """A macro and all that it is given. Equal fragments render alike."""

    template: str
    macro: str
    shows: Hashable
    on_board: bool = False


def finished(html: str, on_board: bool = False) -> Fragment:
    """For HTML that was put together from renderings."""
    return Fragment("", "", html, on_board)


def render(fragment: Fragment) -> Markup:
    return Markup(html_of(fragment))


def html_of(fragment: Fragment) -> str:
    return _rendered(fragment) if fragment.template else str(fragment.shows)


@lru_cache(maxsize=8192)
def _rendered(fragment: Fragment) -> str:
    return macro(fragment.template, fragment.macro, fragment.shows)


def macro(template: str, name: str, shows: object) -> str:
    return str.strip(_macro_called(template, name)(shows))


@cache
def _macro_called(template: str, name: str) -> Callable[[object], str]:
    found: Callable[[object], str] = getattr(environment.get_template(template).module, name)
    return found


def page(template: str, status: int = 200, /, **context: Any) -> HTMLResponse:
    html = environment.get_template(template).render(context)
    return HTMLResponse(html, status, {"Cache-Control": "no-store"})
