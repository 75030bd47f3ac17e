"""What a part of the benchmark is asked, and what it hands back."""

import statistics
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

CACHE = Path(__file__).parents[1] / ".bench_cache"
HEADLINE_GAME = "andor-family"
MIB = 2**20


@dataclass(frozen=True)
class Plan:
    games: Sequence[str]
    quick: bool

    @property
    def rounds(self) -> int:
        return 1 if self.quick else 3

    @property
    def first_game(self) -> str:
        """For a part that needs only one."""
        return HEADLINE_GAME if HEADLINE_GAME in self.games else self.games[0]


@dataclass(frozen=True)
class Report:
    markdown: str
    figures: Mapping[str, object]
    """Its keys in the output of `--json`."""


@dataclass(frozen=True)
class Spread:
    p50_ms: float
    p99_ms: float
    max_ms: float

    @classmethod
    def of(cls, seconds: Iterable[float]) -> "Spread":
        ms = [each * 1000 for each in seconds]
        percentiles = statistics.quantiles(ms, n=100, method="inclusive")
        return cls(percentiles[49], percentiles[98], max(ms))

    def __str__(self) -> str:
        return f"{self.p50_ms:.1f} / {self.p99_ms:.1f} / {self.max_ms:.0f}"


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (header, *rows)]
    lines.insert(1, "|---" * len(header) + "|")
    return "\n".join(lines)
