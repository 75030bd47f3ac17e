"""Runs every contender in turn, round after round, and prints the medians."""

import json
import statistics
import tempfile
from collections.abc import Callable
from dataclasses import asdict, astuple
from functools import partial
from pathlib import Path

import click

from app.games import GAMES
from benchmarks import ours, peer
from benchmarks.load import ROOMS, Figures, Timing

HEADLINE_GAME = "andor-family"
IN_MEMORY, FLAT_FILE = "boardgame.io in memory", "boardgame.io with FlatFile"
RECORDED_MOVES = 60
OUR_TIMING = Timing(warm_up=1.5, measured=4)
# Node takes longer to reach its speed.
PEER_TIMING = Timing(warm_up=5, measured=4)


@click.command()
@click.option("--quick", is_flag=True, help="One round, and of our games only Andor Family.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def bench(quick: bool, as_json: bool) -> None:
    """Measure moves per second in 50 rooms of 4 seats, beside boardgame.io."""
    recordings = {
        game_id: [ours.record(GAMES[game_id], seed, RECORDED_MOVES) for seed in range(ROOMS)]
        for game_id in ([HEADLINE_GAME] if quick else GAMES)
    }
    positions = (move.position for each in recordings[HEADLINE_GAME] for move in each.moves)
    state_bytes = statistics.median_low(map(len, positions))
    with tempfile.TemporaryDirectory() as folder:
        peer.install(Path(folder))
        contenders: dict[str, Callable[[], Figures]] = {
            name: partial(peer.measure, Path(folder), state_bytes, name == FLAT_FILE, PEER_TIMING)
            for name in (IN_MEMORY, FLAT_FILE)
        }
        for game_id, recorded in recordings.items():
            contenders[game_id] = partial(ours.measure, recorded, OUR_TIMING)
        rounds = [
            {name: measure() for name, measure in contenders.items()}
            for _ in range(1 if quick else 3)
        ]
    medians = {name: _median([each[name] for each in rounds]) for name in contenders}
    click.echo(_as_json(medians, state_bytes) if as_json else _as_table(medians))


def _median(runs: list[Figures]) -> Figures:
    return Figures(*map(statistics.median, zip(*map(astuple, runs), strict=True)))


def _ratio(medians: dict[str, Figures], name: str, to: str) -> float:
    return round(medians[name].moves_per_second / medians[to].moves_per_second, 2)


def _as_json(medians: dict[str, Figures], state_bytes: int) -> str:
    return json.dumps(
        {
            "ratio_to_flatfile": _ratio(medians, HEADLINE_GAME, FLAT_FILE),
            "ratio_to_memory": _ratio(medians, HEADLINE_GAME, IN_MEMORY),
            "state_bytes": state_bytes,
            "contenders": {name: asdict(figures) for name, figures in medians.items()},
        }
    )


def _as_table(medians: dict[str, Figures]) -> str:
    rows = [
        "| | Moves a second | Times FlatFile | p50 / p99 ms | Bytes a move | Generator's CPU |",
        "|---|---|---|---|---|---|",
    ]
    for name, of in medians.items():
        rows.append(
            f"| {name} | {of.moves_per_second:,.0f} | {_ratio(medians, name, FLAT_FILE)} "
            f"| {of.p50_ms:.0f} / {of.p99_ms:.0f} | {of.median_bytes:,.0f} "
            f"| {of.generator_cpu:.0%} |"
        )
    return "\n".join(rows)


bench(prog_name="scripts/bench")
