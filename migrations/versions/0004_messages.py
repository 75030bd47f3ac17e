"""Announcements and open proposals hold messages, and `rooms.house` becomes `rooms.settings`.

A stored English sentence becomes a message with that wording, and with the names in it as values.
So it reads as it did, and its names are still shown as names.
"""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

rooms = sa.table("rooms", sa.column("id"), sa.column("settings", sa.JSON))
members = sa.table("members", *map(sa.column, ("room_id", "name", "namesake")))
chat = sa.table("chat", *map(sa.column, ("room_id", "number", "author", "text", "announcement")))


def upgrade() -> None:
    # Not in batch mode: SQLite would copy the table, and dropping the old one deletes every game.
    op.execute("ALTER TABLE rooms RENAME COLUMN house TO settings")
    op.add_column("chat", sa.Column("announcement", sa.Text))
    database = op.get_bind()
    # Proposals are announced, so no other room has anything to convert.
    announcing = sa.select(chat.c.room_id).where(chat.c.author == "").distinct()
    for room_id in database.scalars(announcing).all():
        _upgrade_room(database, room_id)


def _upgrade_room(database: sa.Connection, room_id: str) -> None:
    people = sa.select(members.c.name, members.c.namesake).where(members.c.room_id == room_id)
    names = {
        name if namesake == 1 else f"{name} ({namesake})"
        for name, namesake in database.execute(people)
    }
    # A room whose settings are damaged must not stop the upgrade of the others.
    with suppress(ValueError, TypeError, KeyError, AttributeError):
        this_room = rooms.c.id == room_id
        settings: Any = database.scalar(sa.select(rooms.c.settings).where(this_room))
        names |= {str(gone["name"]) for gone in settings.get("former_players", ())}
        names |= {str(gone["name"]) for gone in settings.get("losses", ())}
        if proposal := settings.get("proposal"):
            line = proposal.get("first_line")
            proposal["first_line"] = _message(line, names) if line else None
            database.execute(rooms.update().where(this_room).values(settings=settings))

    announced = (chat.c.room_id == room_id) & (chat.c.author == "")
    lines = database.execute(sa.select(chat.c.number, chat.c.text).where(announced))
    database.execute(
        chat.update().where(announced, chat.c.number == sa.bindparam("line")),
        [
            {"line": number, "text": "", "announcement": json.dumps(_message(text, names))}
            for number, text in lines.all()
        ],
    )


def _message(sentence: str, names: Collection[str]) -> dict[str, Any]:
    """The JSON of a message that reads as this sentence."""
    longest_first = sorted((name for name in names if name in sentence), key=len, reverse=True)
    any_name = "|".join(map(re.escape, longest_first))
    parts = re.split(rf"(?<!\w)({any_name})(?!\w)", sentence) if any_name else [sentence]
    wording = ""
    values: list[tuple[str, dict[str, str]]] = []
    for index, part in enumerate(parts):
        # Every second part is a name.
        if index % 2:
            key = f"name{len(values)}"
            wording += "{" + key + "}"
            values.append((key, {"type": "Verbatim", "text": part}))
        else:
            wording += part.replace("{", "{{").replace("}", "}}")
    return {"type": "Message", "wording": wording, "values": values}
