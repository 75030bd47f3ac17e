"""Speed, memory and size, measured on real servers. Run it with `scripts/bench`."""
