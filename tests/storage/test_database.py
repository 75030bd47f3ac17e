import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.storage.addresses import BadDatabaseUrl
from app.storage.database import describe, migrate, open_database
from app.storage.schema import METADATA


def test_the_migrations_build_the_tables_that_the_code_uses(engine):
    migrate(engine)
    migrate(engine)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []


def test_sqlite_syncs_every_commit(sqlite_url):
    engine = open_database(sqlite_url)
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    engine.dispose()


@pytest.mark.parametrize(
    "address", ["", "games.db", "sqlite://", "mysql://me:hunter2@localhost/db"]
)
def test_an_address_that_cannot_keep_games_is_refused_without_repeating_it(address):
    with pytest.raises(BadDatabaseUrl) as refusal:
        open_database(address)
    assert "hunter2" not in str(refusal.value)


def test_the_description_of_a_database_has_no_password():
    engine = open_database("postgres://me:hunter2@localhost/games")
    assert describe(engine) == "Postgres database games on localhost"
