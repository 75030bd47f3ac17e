"""How much a finished game adds to an SQLite file, with its indexes and its slack."""

import statistics
from dataclasses import asdict, dataclass

from sqlalchemy import Connection

from app.storage.database import migrate, open_database
from benchmarks import ours
from benchmarks.load import ROOMS
from benchmarks.parts import Plan, Report, markdown_table
from benchmarks.recordings import whole_games
from benchmarks.servers import new_sqlite


@dataclass(frozen=True)
class Figures:
    median_moves: int
    most_moves: int
    median_bytes: int
    most_bytes: int


def run(plan: Plan) -> Report:
    found = {game_id: _measure(game_id) for game_id in plan.games}
    rows = (
        (
            game_id,
            f"{of.median_moves:,} / {of.most_moves:,}",
            f"{of.median_bytes / 1000:,.0f} / {of.most_bytes / 1000:,.0f}",
        )
        for game_id, of in found.items()
    )
    return Report(
        markdown_table(("A finished game", "Moves, median / most", "KB, median / most"), rows),
        {"stored": {game_id: asdict(of) for game_id, of in found.items()}},
    )


def _measure(game_id: str) -> Figures:
    games, sizes = whole_games(game_id, ROOMS), []
    with new_sqlite() as database_url:
        engine = open_database(database_url)
        migrate(engine)
        with engine.begin() as connection:
            for game in games:
                before = _file_bytes(connection)
                ours.Table(game, game.last).store(connection)
                sizes.append(_file_bytes(connection) - before)
        engine.dispose()
    lengths = [game.last for game in games]
    return Figures(
        statistics.median_low(lengths), max(lengths), statistics.median_low(sizes), max(sizes)
    )


def _file_bytes(connection: Connection) -> int:
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(connection.exec_driver_sql(size).scalar_one())
