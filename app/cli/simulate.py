"""Many headless games, and their figures."""

import time
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from app.engine.autoplay import Policy, play_game
from app.engine.game import AnyGame


class GameFailed(Exception):
    pass


@dataclass(frozen=True)
class Report:
    games: int
    finished: int
    won: int | None
    """Team wins. None for a game that is not co-operative."""
    mean_moves: float
    moves_per_second: float


def run_games(
    game: AnyGame,
    seats: int,
    options: Mapping[str, str],
    policy: Policy,
    seeds: Iterable[int],
    max_moves: int,
) -> Report:
    games = finished = won = moves = 0
    began = time.perf_counter()
    for seed in seeds:
        try:
            (last,) = deque(play_game(game, seats, options, policy, seed, max_moves), maxlen=1)
        except Exception as error:
            raise GameFailed(f"The game with seed {seed} failed: {error!r}") from error
        games += 1
        moves += last.after.move
        if result := last.after.result:
            finished += 1
            won += bool(result.winners)
    return Report(
        games,
        finished,
        won if game.box.cooperative else None,
        round(moves / games, 1),
        round(moves / (time.perf_counter() - began), 1),
    )
