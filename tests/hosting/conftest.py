import pytest

from tests.support import postgres


@pytest.fixture
def cluster():
    if postgres.PROGRAMS is None:
        pytest.skip("Postgres is not installed under /usr/lib/postgresql.")
    with postgres.Cluster() as running:
        yield running
