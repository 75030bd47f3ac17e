"""Who is in a room: seats, access, votes, chat and the table's settings."""
