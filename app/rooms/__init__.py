"""Rooms: who is in them, their moves, bots, timers and chat, and telling pages of changes."""
