"""A Jinja environment for each language.

In a template, `_`, `ngettext` and `pgettext` make messages, as `say`, `plural` and `say_in` do in
Python. `{{ text }}` writes any text escaped and without tags, and `{{ text|rich }}` adds icons.
`{{ cached(macro, value) }}` renders a macro that depends on its values alone only once for them.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache, lru_cache, partial
from operator import attrgetter
from types import CodeType
from typing import Any, cast

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket
from jinja2.ext import Extension, InternationalizationExtension
from markupsafe import Markup, escape
from starlette.responses import HTMLResponse

from app import paths
from app.engine.drawing import polar
from app.engine.odds import percent
from app.rooms import background
from app.text import messages
from app.text.languages import ENGLISH, Language
from app.web import assets, languages
from app.web.middleware import sub_path
from app.web.render import pictures
from app.web.render.jinja_compiler import FinalizeOnly, PlainCalls
from app.web.render.names import name_html, player_html
from app.web.render.text import EscapingFormatter, RichFormatter, text_html

GLOBALS = {
    "at": sub_path.at,
    "static": assets.static,
    "icon": assets.icon,
    "drawing": assets.drawing,
    "emblem": assets.emblem,
    "icon_address": assets.icon_address,
    "symbol": assets.symbol,
    "player": player_html,
    "qr_code": pictures.qr_code,
    "table_qr_code": pictures.table_qr_code,
    "polar": polar,
    "offered_languages": languages.offered,
    "sentences": messages.sentences,
}
FILTERS = {
    "percent": percent,
    "points": pictures.svg_points,
    "as_name": name_html,
    "capitalised": messages.Capitalised,
    "all_of": messages.all_of,
    "any_of": messages.any_of,
    "commas": messages.commas,
}


class _TemplateMessage(messages.Message, frozen=True):
    """Never cached: its values may be `Markup`, which a cache cannot tell from unescaped text."""


_WITHOUT_MARKUP = frozenset(
    {int, messages.Message, messages.Term, messages.Percent, messages.Verbatim}
)


def _message(
    wording: str, values: Mapping[str, Any], plural: str = "", context: str = ""
) -> messages.Message:
    is_plain = _WITHOUT_MARKUP.issuperset(map(type, values.values()))
    kind = messages.Message if is_plain else _TemplateMessage
    return kind(wording, tuple(values.items()), plural, context)


def _gettext(wording: str, /, **values: Any) -> messages.Message:
    return _message(wording, values)


def _ngettext(one: str, many: str, n: int, /, **values: Any) -> messages.Message:
    return _message(one, {"n": n, **values}, many)


def _pgettext(context: str, wording: str, /, **values: Any) -> messages.Message:
    return _message(wording, values, context=context)


@lru_cache(maxsize=4096, typed=True)
def _cached_call(nested_macro: Callable[..., Markup], *values: Hashable) -> Markup:
    return nested_macro(*values)


class _Unindented(Extension):
    """Indentation is for those who read a template. No page has preformatted text in one."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


class _SharedCode(BytecodeCache):
    """A template compiles to the same code in every language, so it is compiled only once."""

    def __init__(self) -> None:
        self._code: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key + bucket.checksum)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key + bucket.checksum] = bucket.code


class _Environment(Environment):
    code_generator_class = FinalizeOnly
    context_class = PlainCalls


_SHARED_CODE = _SharedCode()


@cache
def environment(language: Language) -> Environment:
    escaped, rich = EscapingFormatter(language), RichFormatter(language)

    def written(value: object) -> str:
        """As HTML. Every `{{ value }}` goes through this, and through nothing else."""
        if type(value) is Markup:
            return value
        if type(value) is int:
            return str(value)
        if isinstance(value, messages.Translatable):
            return escaped(cast(messages.Text, value))
        return escape(value)

    def alphabetical(items: Iterable[object], attribute: str) -> list[object]:
        return sorted(items, key=lambda item: language.sort_key(attrgetter(attribute)(item)))

    made: Any = _Environment(
        loader=FileSystemLoader(paths.TEMPLATES),
        extensions=[_Unindented, InternationalizationExtension],
        autoescape=True,
        finalize=written,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_SHARED_CODE,
    )
    made.install_gettext_callables(_gettext, _ngettext, pgettext=_pgettext)
    made.globals.update(
        GLOBALS,
        # The extension's own `_` looks `gettext` up at each call, which doubles the cost.
        _=_gettext,
        cached=_cached_call,
        language=language,
        art=partial(assets.art, language=language),
        term=partial(text_html, language=language),
    )
    made.filters.update(
        FILTERS,
        plain=language.plain,
        alphabetical=alphabetical,
        rich=lambda text: Markup(rich(text)),
        one_decimal=language.one_decimal,
    )
    ready: Environment = made
    return ready


_loaded: set[str] = set()


def is_loaded(game_id: str) -> bool:
    return game_id in _loaded


async def load(game_id: str) -> None:
    """Compiling a table's templates takes half a second, for which no other room should wait."""
    await background.run(_compile, game_id)


def _compile(game_id: str) -> None:
    if is_loaded(game_id):
        return
    for folder in ("", "regions", f"games/{game_id}"):
        for file in (paths.TEMPLATES / folder).glob("*.html"):
            environment(ENGLISH).get_template(file.relative_to(paths.TEMPLATES).as_posix())
    _loaded.add(game_id)


def macro(template: str, name: str, shows: object, language: Language) -> str:
    return str.strip(_macro_called(template, name, language)(shows))


@lru_cache(maxsize=4096)
def cached_macro(template: str, name: str, shows: Hashable, language: Language) -> str:
    """All rooms share this cache."""
    return macro(template, name, shows, language)


@cache
def _macro_called(template: str, name: str, language: Language) -> Callable[[object], str]:
    module = environment(language).get_template(template).module
    found: Callable[[object], str] = getattr(module, name)
    return found


def render_template(template: str, language: Language, /, **context: Any) -> Markup:
    return Markup(environment(language).get_template(template).render(context))


def page(template: str, language: Language, status: int = 200, /, **context: Any) -> HTMLResponse:
    html = render_template(template, language, **context)
    return HTMLResponse(html, status, {"Cache-Control": "no-store"})
