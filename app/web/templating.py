"""The Jinja environment, and phrases as HTML."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any, NamedTuple

import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
from starlette.responses import HTMLResponse

from app import paths
from app.engine.drawing import Point, polar
from app.engine.odds import percent
from app.engine.phrases import Phrase, Player, Term, Value
from app.rooms import join_codes
from app.web import assets, sub_path

Cast = tuple[Markup, ...]
"""The players' names as HTML, by seat."""


@lru_cache(maxsize=8192)
def player_html(name: str, colour: str) -> Markup:
    # <bdi> keeps a right-to-left name from reordering the sentence around it.
    return Markup('<bdi class="player {}">{}</bdi>').format(colour, name)


@lru_cache(maxsize=4096)
def term_html(term: Term) -> Markup:
    tone = f" tone-{term.tone}" if term.tone else ""
    icon = assets.icon(term.icon) if term.icon else ""
    return Markup('<b class="term{}">{}{}</b>').format(tone, icon, term.name)


@lru_cache(maxsize=4096)
def phrase_html(phrase: Phrase, cast: Cast) -> Markup:
    values = {key: _value_html(value, cast) for key, value in phrase.values}
    # Markup's own `format` is written in Python, and is many times slower. All is escaped here.
    return Markup(str(escape(phrase.wording)).format_map(values))


def _value_html(value: Value, cast: Cast) -> Markup:
    match value:
        case Player(seat):
            return cast[seat]
        case Term():
            return term_html(value)
        case _:
            return escape(value)


@lru_cache(maxsize=4096)
def svg_points(line: tuple[Point, ...]) -> str:
    return " ".join(f"{point.x},{point.y}" for point in line)


def qr_code(address: str) -> Markup:
    code = segno.make(address, micro=False)
    return Markup(code.svg_inline(omitsize=True, border=2, light="#fff", svgclass="qr"))


environment = Environment(
    loader=FileSystemLoader(paths.TEMPLATES),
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
    join_code=join_codes.code_of,
    polar=polar,
)
environment.filters.update(percent=percent, points=svg_points)


class Fragment(NamedTuple):
    """A macro and all that it is given. Equal fragments render alike."""

    template: str
    macro: str
    shows: Hashable
    on_board: bool = False


@lru_cache(maxsize=8192)
def render(fragment: Fragment) -> Markup:
    macros = environment.get_template(fragment.template).module
    return Markup(getattr(macros, fragment.macro)(fragment.shows)).strip()


def page(template: str, status: int = 200, /, **context: Any) -> HTMLResponse:
    html = environment.get_template(template).render(context)
    return HTMLResponse(html, status, {"Cache-Control": "no-store"})
