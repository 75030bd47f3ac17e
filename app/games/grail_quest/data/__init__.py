"""The tiles, heroes and counters, as typed records."""
