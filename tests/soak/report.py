"""A run's counts as a Markdown table, and its failures."""

from collections import Counter
from collections.abc import Iterator

from tests.soak.ledger import Ledger
from tests.soak.meddling import MEDDLINGS

ROWS = (
    "games",
    "games in rooms",
    "moves",
    "random moves",
    *MEDDLINGS,
    "moves worded",
    "tables drawn",
    "failures",
)


def lines(ledger: Ledger) -> Iterator[str]:
    by_game = ledger.counts()
    if not by_game:
        yield "No game has been played yet."
        return
    columns = {**by_game, "all": sum(by_game.values(), Counter[str]())}
    yield _row("", list(columns))
    yield "|---" * (len(columns) + 1) + "|"
    for name in ROWS:
        yield _row(name, [f"{counts[name]:,}" for counts in columns.values()])
    costs = [counts["CPU ms"] / counts["games"] for counts in columns.values()]
    yield _row("CPU ms a game", [f"{cost:,.0f}" for cost in costs])
    for each in ledger.failures():
        seeds = f"seeds {each.first_seed} to {each.last_seed}"
        yield f"\n{each.game}, {each.games} failed, {seeds}: {each.kind}"


def _row(name: str, cells: list[str]) -> str:
    return f"| {name:<16} | " + " | ".join(f"{cell:>14}" for cell in cells) + " |"
