"""Moves per second over real sockets, beside boardgame.io. Run it with `scripts/bench`."""
