"""A running game: moves, bots, clocks and suggestions."""
