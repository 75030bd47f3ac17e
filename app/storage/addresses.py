"""Working out which database an address means.

A slip here would start a second, empty database, so an address with two meanings is refused.
No message repeats an address, for it may hold a password.
"""

import os
import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from app.setting_values import trimmed

FORMS = "Use sqlite:////full/path/to/file or postgresql://user:password@host/database."
SQLITE_OPTIONS = {"timeout", "check_same_thread", "cached_statements"}


class BadDatabaseUrl(ValueError):
    pass


def read_address(address: str) -> URL:
    """An SQLite address comes back with the full path of its file."""
    scheme, _, rest = trimmed(address).partition("://")
    backend = scheme.lower().partition("+")[0]
    if backend in ("postgresql", "postgres"):
        return _postgres_url(rest)
    if backend == "sqlite":
        return _sqlite_url(rest, address)
    raise BadDatabaseUrl(FORMS)


def _parse(address: str) -> URL:
    try:
        return make_url(address)
    except ArgumentError:
        raise BadDatabaseUrl(FORMS) from None
    except ValueError:
        raise BadDatabaseUrl(f"Its port is not a number. {FORMS}") from None


def _postgres_url(rest: str) -> URL:
    # A password that was read from a file brings its line ending into the middle.
    rest = re.sub(r"[\r\n]", "", rest)
    without_options = re.sub(r"[?&]\w+=[^&]*", "", rest)
    if without_options.partition(":")[2].count("@") > 1:
        raise BadDatabaseUrl("It has more than one @. Write each @ of the password as %40.")
    return _parse(f"postgresql+psycopg://{rest}")


def _sqlite_url(rest: str, address: str) -> URL:
    url = _parse(f"sqlite:///{rest}" if rest.startswith("~") else f"sqlite://{rest}")
    if url.host or url.username:
        raise BadDatabaseUrl(f"It has too few slashes after sqlite:. {FORMS}")
    if not url.database or trimmed(url.database) in ("", ":memory:"):
        raise BadDatabaseUrl(f"It names no file to keep games in. {FORMS}")
    if "?" in rest and not (url.query and SQLITE_OPTIONS.issuperset(url.query)):
        raise BadDatabaseUrl("What follows its ? is no option. Write a ? in a file's name as %3F.")
    return url.set(database=str(_sqlite_file(url.database, address)))


def _sqlite_file(name: str, address: str) -> Path:
    meant = _expanded(name)
    readings = [meant, *_taken_literally(address)]
    if rooted := _with_its_missing_slash(meant):
        readings.append(rooted)
    existing = sorted({Path(path).resolve() for path in readings if _is_file(path)})
    if len(existing) > 1:
        listed = " and ".join(repr(str(file)) for file in existing)
        raise BadDatabaseUrl(
            f"It fits more than one file: {listed}. Move the one that you do not want elsewhere."
        )
    if existing:
        return existing[0]
    _check_new_file(meant)
    return _place_for_new_file(meant, rooted).resolve()


def _expanded(name: str) -> str:
    """As a shell would have it. It does not look inside an address, and systemd has none."""
    path = re.sub(r"^/(?=~/)", "", trimmed(name))
    return os.path.expanduser(os.path.expandvars(path))  # noqa: PTH111


def _taken_literally(address: str) -> list[str]:
    """Games may already be kept under a name with the stray space or the ~ in it."""
    _, slashes, name = address.partition(":///")
    return [name] if slashes else []


def _with_its_missing_slash(path: str) -> str | None:
    """`sqlite:///var/games.db` looks like a full path, though that takes four slashes."""
    return None if Path(path).anchor or path.startswith(".") else f"/{path}"


def _is_file(path: str) -> bool:
    # Unlike `Path.is_file`, this does not raise for a folder that we may not look into.
    return os.path.isfile(path)  # noqa: PTH113


def _check_new_file(path: str) -> None:
    if path.endswith(("/", os.sep)) or Path(path).is_dir():
        raise BadDatabaseUrl("It names a folder. Add a file's name, such as questroom.sqlite3.")
    if unknown := re.search(r"^~[^/]*|\$\{?[A-Z_]\w*\}?", path):
        raise BadDatabaseUrl(f"{unknown[0]} stands for nothing here. Write the path out in full.")
    if re.search(r"[\x00-\x1f]", path) or re.search(r"\s#", Path(path).name):
        raise BadDatabaseUrl("Its path holds a line break, a control character or a # comment.")


def _place_for_new_file(path: str, rooted: str | None) -> Path:
    first_folder, *inside = Path(path).parts
    if not (rooted and inside and Path("/", first_folder).is_dir()):
        return Path(path)
    if Path(first_folder).is_dir() and Path(path).resolve() != Path(rooted).resolve():
        raise BadDatabaseUrl(
            f"It could mean {rooted} or {Path(path).resolve()}. "
            "Give the full path, with four slashes after sqlite:."
        )
    return Path(rooted)
