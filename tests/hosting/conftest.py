import sqlite3
from contextlib import closing

import pytest

from app.storage.database import open_database
from tests.storage.test_released import DUMPS
from tests.support import postgres


@pytest.fixture
def cluster():
    if postgres.PROGRAMS is None:
        pytest.skip("Postgres is not installed under /usr/lib/postgresql.")
    with postgres.Cluster() as running:
        yield running


@pytest.fixture
def sql():
    """Runs one statement beside the server, so that looking does not count as watching."""

    def sql(url, statement):
        engine = open_database(url)
        with engine.begin() as connection:
            result = connection.exec_driver_sql(statement)
            rows = [tuple(row) for row in result] if result.returns_rows else None
        engine.dispose()
        return rows

    return sql


@pytest.fixture
def old_file(tmp_path):
    """A database as the first release left it."""
    file = tmp_path / "old #1?.sqlite3"
    with closing(sqlite3.connect(file)) as old:
        old.executescript(DUMPS[0].read_text("utf-8"))
    return file
