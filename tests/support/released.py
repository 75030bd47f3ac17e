"""The databases that releases left, and the credentials that open their seats."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

RELEASED = Path(__file__).parents[1] / "storage" / "released"
DUMPS = sorted(RELEASED.glob("*.sql"))
KEYS = json.loads((RELEASED / "0003-played.json").read_text("utf-8"))


def load_dump(name, file):
    """Makes an SQLite database of a dump, and returns its address."""
    with closing(sqlite3.connect(file)) as database:
        database.executescript((RELEASED / f"{name}.sql").read_text("utf-8"))
    return f"sqlite:///{file}"
