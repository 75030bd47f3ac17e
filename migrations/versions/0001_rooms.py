"""Rooms, their members, their moves and their chat."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _numbered_within_a_room() -> tuple[sa.Column[Any], ...]:
    room = sa.ForeignKey("rooms.id", ondelete="CASCADE")
    return (
        sa.Column("room_id", sa.String, room, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
    )


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("host", sa.Integer, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("next_room", sa.String),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "members",
        *_numbered_within_a_room(),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("namesake", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("role", sa.String),
        sa.Column("bot", sa.Boolean, nullable=False),
        sa.Column("browser_hash", sa.String, index=True),
        sa.Column("token_hash", sa.String),
        sa.Column("link_hash", sa.String),
    )
    op.create_table(
        "moves",
        *_numbered_within_a_room(),
        sa.Column("seat", sa.Integer),
        sa.Column("action", sa.String, nullable=False),
        sa.Column("log", sa.Text, nullable=False),
        sa.Column("rolls", sa.Text, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("position", sa.LargeBinary, nullable=False),
        sa.Column("keyframe", sa.Integer),
        sa.Column("restores", sa.Integer),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "chat",
        *_numbered_within_a_room(),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    )
