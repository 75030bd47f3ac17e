"""How a table is being run: its lock, timer, pause, lent seats and open vote."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("house", sa.JSON, nullable=False, server_default="{}"))
