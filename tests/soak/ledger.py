"""The counts of a run, in an SQLite file that outlives a kill and that processes can share."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS seeds (game TEXT PRIMARY KEY, last INTEGER);
CREATE TABLE IF NOT EXISTS counts (game TEXT, name TEXT, count INTEGER, PRIMARY KEY (game, name));
CREATE TABLE IF NOT EXISTS failures (game TEXT, seed INTEGER, kind TEXT);
"""
_TAKE_SEED = """
INSERT INTO seeds VALUES (?, 1) ON CONFLICT DO UPDATE SET last = last + 1 RETURNING last
"""
_ADD = (
    "INSERT INTO counts VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count"
)


class Failures(NamedTuple):
    """All of one kind, in one game."""

    game: str
    kind: str
    games: int
    first_seed: int
    last_seed: int


class Ledger:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._database = sqlite3.connect(folder / "counts.sqlite3", timeout=3600)
        self._database.executescript(_SCHEMA)

    def close(self) -> None:
        self._database.close()

    def take_seed(self, game: str) -> int:
        """No seed is given twice. A game that is cut short by a kill is not counted."""
        with self._database:
            [(seed,)] = self._database.execute(_TAKE_SEED, [game])
        return int(seed)

    def add(self, game: str, seed: int, counts: Mapping[str, int], failure: str | None) -> None:
        with self._database:
            self._database.executemany(_ADD, [(game, *count) for count in counts.items()])
            if failure:
                self._database.execute(_ADD, [game, "failures", 1])
                self._database.execute("INSERT INTO failures VALUES (?,?,?)", [game, seed, failure])

    def games_played(self) -> Counter[str]:
        rows = self._database.execute("SELECT game, count FROM counts WHERE name = 'games'")
        return Counter(dict(rows))

    def counts(self) -> dict[str, Counter[str]]:
        by_game: dict[str, Counter[str]] = defaultdict(Counter)
        for game, name, count in self._database.execute("SELECT * FROM counts"):
            by_game[game][name] = count
        return by_game

    def failures(self) -> list[Failures]:
        query = "SELECT game, kind, count(), min(seed), max(seed) FROM failures GROUP BY 1, 2"
        return [Failures(*row) for row in self._database.execute(query)]
