"""Whole games by the thousand, with all that a table can do to them mixed in."""
