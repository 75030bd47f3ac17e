"""Die Gralssuche (Grail Quest). Comments cite the numbered rules in `rules.md`."""
