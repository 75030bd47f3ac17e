"""Alembic's entry point. The server passes in its own connection; the command line opens one."""

from alembic import context
from sqlalchemy import Connection

from app.settings import Settings
from app.storage.database import open_database
from app.storage.schema import METADATA


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=METADATA, render_as_batch=True)
    context.run_migrations()


if "connection" in context.config.attributes:
    run(context.config.attributes["connection"])
else:
    with open_database(Settings().database_url).begin() as own_connection:
        run(own_connection)
