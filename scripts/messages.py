"""Extracts every message into the `messages.pot` of the platform and of each game.

.venv/bin/python scripts/messages.py [--check]
"""

import ast
import sys
from collections.abc import Collection, Iterator, Mapping
from io import BytesIO
from pathlib import Path
from typing import IO, Any, NamedTuple

import click
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po
from jinja2.ext import babel_extract

from app.text.catalogues import PLATFORM, TEMPLATE
from app.text.wordings import placeholders
from app.web.screens import rules

ROOT = Path(__file__).resolve().parent.parent
GAMES, GAME_TEMPLATES = ROOT / "app" / "games", ROOT / "templates" / "games"

# Babel's notation: which arguments are the wordings, and which is the context.
PYTHON_KEYWORDS: dict[str, Any] = {
    "say": (1,),
    "noun": (1,),
    "clause": (1,),
    "plural": (1, 2),
    "say_in": ((1, "c"), 2),
    "tell": (1,),
    "whisper": (2,),
}
JINJA_KEYWORDS: dict[str, Any] = {"_": (1,), "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
THING = "The name of a thing."
COMMENTS = {
    "noun": [THING],
    "clause": ['Stands alone, and inside sentences such as "you may {action}". It may need forms.'],
}
NEEDED_FORMS = "The forms that every thing must have"
"""An entry of the platform's that no player reads. Its translation lists them."""
HEADER = b'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n\n'

Found = tuple[int, str, tuple[str | None, ...], list[str]]
"""Babel's order: the line, the function, its arguments, and comments for the translator."""


class Entry(NamedTuple):
    wording: str | tuple[str, ...]
    """A plural has two."""
    context: str | None
    comments: list[str]


def python_messages(
    file: IO[bytes], keywords: Collection[str], comment_tags: Collection[str], options: object
) -> Iterator[Found]:
    """Babel's own reader of Python loses a call that is nested two deep, and skips a variable."""
    calls = (node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        # Of methods, only those of `play` take a wording.
        name = ast.unparse(call.func).rpartition("play.")[2]
        if name in keywords:
            found: Found = (call.lineno, name, tuple(map(_literal, call.args)), [])
            yield _checked(found, PYTHON_KEYWORDS, file.name)
            _require_values(call, name, file.name)


def jinja_messages(
    file: IO[bytes], keywords: Collection[str], comment_tags: Collection[str], options: object
) -> Iterator[Found]:
    read: Any = babel_extract
    for line, name, arguments, comments in read(file, keywords, (), {"silent": "false"}):
        listed = arguments if isinstance(arguments, tuple) else (arguments,)
        yield _checked((line, name, listed, comments), JINJA_KEYWORDS, file.name)


def _literal(argument: ast.expr) -> str | None:
    is_text = isinstance(argument, ast.Constant) and isinstance(argument.value, str)
    return str(ast.literal_eval(argument)) if is_text else None


def _checked(found: Found, keywords: Mapping[str, Any], file: str) -> Found:
    line, name, arguments, _ = found
    positions = [spec[0] if isinstance(spec, tuple) else spec for spec in keywords[name]]
    if len(arguments) < max(positions) or not all(arguments[at - 1] for at in positions):
        raise click.ClickException(f"{file}:{line}: the wording of {name}() must be a literal.")
    return line, name, arguments, COMMENTS.get(name, [])


def _require_values(call: ast.Call, name: str, file: str) -> None:
    given = {keyword.arg for keyword in call.keywords} | ({"n"} if name == "plural" else set())
    if None in given:
        # They are passed with `**`, and known only when it runs.
        return
    for wording in filter(None, map(_literal, call.args)):
        if missing := sorted(placeholders(wording) - given):
            raise click.ClickException(f"{file}:{call.lineno}: {name}() lacks {missing[0]}.")


def sources() -> dict[Path, list[Path]]:
    """The files to read, by the catalogue that they go into."""
    code, templates = _files(ROOT / "app", ".py"), _files(ROOT / "templates", ".html", ".svg")
    by_catalogue = {PLATFORM / TEMPLATE: code + templates}
    for game in sorted(file.parent for file in GAMES.glob("*/__init__.py")):
        folders = (game, GAME_TEMPLATES / game.name.replace("_", "-"))
        own = [file for file in code + templates if any(map(file.is_relative_to, folders))]
        by_catalogue[game / "locales" / TEMPLATE] = [*own, game / "rules.md"]
        by_catalogue[PLATFORM / TEMPLATE] = [
            file for file in by_catalogue[PLATFORM / TEMPLATE] if file not in own
        ]
    return by_catalogue


def _files(folder: Path, *suffixes: str) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.suffix in suffixes)


def entries_in(file: Path) -> Iterator[Entry]:
    if file.suffix == ".md":
        for wording in rules.wordings(file.read_text("utf-8")):
            yield Entry(wording, rules.CONTEXT, comments=[])
        return
    is_python = file.suffix == ".py"
    method: Any = python_messages if is_python else jinja_messages
    keywords = PYTHON_KEYWORDS if is_python else JINJA_KEYWORDS
    for _, wordings, comments, context in extract_from_file(method, file, keywords):
        yield Entry(wordings, context, comments)


def template_of(files: list[Path], is_platform: bool = False) -> bytes:
    catalog = Catalog()
    if is_platform:
        comment = 'Not shown. List their names, as in "gender, acc", or write "none".'
        catalog.add(NEEDED_FORMS, auto_comments=[comment])
    for file in files:
        location = [(file.relative_to(ROOT).as_posix(), 0)]
        for wording, context, comments in entries_in(file):
            catalog.add(wording, None, location, auto_comments=comments, context=context)
    # gettext's tools would enforce Python's formats, and reject "50% chance" or "{foe:acc}".
    for entry in catalog:
        entry.flags.clear()
    written = BytesIO()
    # With no dates and no line numbers, the file changes only when a message does.
    write_po(written, catalog, width=0, omit_header=True, include_lineno=False)
    return HEADER + written.getvalue()


@click.command()
@click.option("--check", is_flag=True, help="Write nothing, and fail if a catalogue is stale.")
@click.argument("only", required=False)
def main(check: bool, only: str | None) -> None:
    """Extract the messages, or ONLY those whose catalogue has this in its path."""
    stale = []
    for catalogue, files in sources().items():
        if only and only not in catalogue.relative_to(ROOT).as_posix():
            continue
        fresh = template_of(files, is_platform=catalogue.parent == PLATFORM)
        if not catalogue.exists() or catalogue.read_bytes() != fresh:
            stale.append(catalogue.relative_to(ROOT))
            if not check:
                catalogue.parent.mkdir(exist_ok=True)
                catalogue.write_bytes(fresh)
    for catalogue in stale:
        click.echo(f"{catalogue} is stale. Run scripts/messages.py." if check else catalogue)
    sys.exit(bool(check and stale))


if __name__ == "__main__":
    main()
