"""Which rooms wait for a bot or a timer, and who is connected to which server."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("due", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_rooms_due", "rooms", ["due"])
    # A server looks at each of these once, and unmarks those that wait for a person.
    op.execute("UPDATE rooms SET due = true WHERE status = 'playing'")
    room = sa.ForeignKey("rooms.id", ondelete="CASCADE")
    op.create_table(
        "presence",
        sa.Column("room_id", sa.String, room, primary_key=True),
        sa.Column("server", sa.String, primary_key=True),
        sa.Column("browsers", sa.JSON, nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
    )
