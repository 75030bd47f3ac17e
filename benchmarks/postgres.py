"""Moves per second on a throwaway Postgres cluster, with one worker and with two."""

from dataclasses import asdict
from functools import partial

from benchmarks import throughput
from benchmarks.load import Figures
from benchmarks.parts import Plan, Report, markdown_table
from tests.support.postgres import Cluster

WORKERS = {"one worker": 1, "two workers": 2}


def run(plan: Plan) -> Report:
    contenders = {
        f"{plan.first_game}, {name}": partial(_measure, plan.first_game, workers)
        for name, workers in WORKERS.items()
    }
    medians = throughput.interleaved(contenders, plan.rounds)
    rows = (
        (name, f"{of.moves_per_second:,.0f}", *throughput.cells(of)) for name, of in medians.items()
    )
    return Report(
        markdown_table(("On Postgres", "Moves a second", *throughput.COLUMNS), rows),
        {"postgres": {name: asdict(figures) for name, figures in medians.items()}},
    )


def _measure(game_id: str, workers: int) -> Figures:
    with Cluster() as cluster:
        return throughput.measure(game_id, cluster.url, workers)
