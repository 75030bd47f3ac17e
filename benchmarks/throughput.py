"""Moves per second in 50 rooms of 4 seats, beside boardgame.io."""

import math
import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from functools import partial

from app.storage.keyframes import unpack
from benchmarks import load, ours, peer
from benchmarks.load import ROOMS, TIMING, Figures
from benchmarks.parts import HEADLINE_GAME, Plan, Report, markdown_table
from benchmarks.recordings import whole_games
from benchmarks.servers import new_sqlite, questroom

IN_MEMORY, FLAT_FILE = "boardgame.io in memory", "boardgame.io with FlatFile"
MOVES_IN_A_RUN = 14_000
"""The recordings last this long. A faster server is measured for a shorter time."""

COLUMNS = ("p50 / p99 ms", "Server's CPU, ms a move", "Bytes a move", "Generator's CPU")


def run(plan: Plan) -> Report:
    peer.install()
    state_bytes = _state_bytes()
    contenders = {
        name: partial(peer.measure, state_bytes, name == FLAT_FILE)
        for name in (IN_MEMORY, FLAT_FILE)
    }
    contenders |= {game_id: partial(on_sqlite, game_id) for game_id in plan.games}
    medians = interleaved(contenders, plan.rounds)

    def ratio(name: str, to: str) -> float:
        return round(medians[name].moves_per_second / medians[to].moves_per_second, 2)

    rows = (
        (name, f"{of.moves_per_second:,.0f}", f"{ratio(name, FLAT_FILE)}", *cells(of))
        for name, of in medians.items()
    )
    return Report(
        markdown_table(("", "Moves a second", "Times FlatFile", *COLUMNS), rows),
        {
            "ratio_to_flatfile": ratio(plan.first_game, FLAT_FILE),
            "ratio_to_memory": ratio(plan.first_game, IN_MEMORY),
            "state_bytes": state_bytes,
            "contenders": {name: asdict(figures) for name, figures in medians.items()},
        },
    )


def interleaved(contenders: Mapping[str, Callable[[], Figures]], rounds: int) -> dict[str, Figures]:
    runs = [{name: measure() for name, measure in contenders.items()} for _ in range(rounds)]
    return {name: Figures.median([each[name] for each in runs]) for name in contenders}


def cells(of: Figures) -> tuple[str, ...]:
    return (
        f"{of.p50_ms:.0f} / {of.p99_ms:.0f}",
        f"{of.server_cpu_ms:.2f}",
        f"{of.median_bytes:,.0f}",
        f"{of.generator_cpu:.0%}",
    )


def measure(
    game_id: str, database_url: str, workers: int = 1, languages: Sequence[str] = ("en",)
) -> Figures:
    tables = tables_of(game_id)
    for table in tables:
        table.languages = languages
    ours.store(database_url, tables)
    with questroom(database_url, workers) as server:
        return load.run(load.measure(server, tables, TIMING))


def on_sqlite(game_id: str, languages: Sequence[str] = ("en",)) -> Figures:
    with new_sqlite() as database_url:
        return measure(game_id, database_url, languages=languages)


def tables_of(game_id: str) -> list[ours.Table]:
    """The first start at even steps through their games, so every stage of play has its share."""
    mean_length = statistics.mean(game.last for game in whole_games(game_id, ROOMS))
    games = whole_games(game_id, ROOMS + math.ceil(MOVES_IN_A_RUN / mean_length))
    under_way = [ours.Table(game, game.last * n / ROOMS) for n, game in enumerate(games[:ROOMS])]
    return [*under_way, *map(ours.Table, games[ROOMS:])]


def _state_bytes() -> int:
    moves = (move for game in whole_games(HEADLINE_GAME, ROOMS) for move in game.moves)
    whole = (unpack(each.move.position) for each in moves if each.keyframe is None)
    return statistics.median_low(map(len, whole))
