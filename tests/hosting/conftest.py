import pytest

from app.storage.database import open_database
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
