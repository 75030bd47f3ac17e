"""Prints how often an all-bot team wins Legends of Andor with The Star Shield.

Heroes, task and threat are drawn by lot. It takes several minutes, so CI does not run it.
"""

import argparse
from collections import deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.engine.autoplay import as_the_bot, play_game
from app.games.star_shield import GAME
from app.games.star_shield.data.tasks import Task
from app.games.star_shield.data.threats import ThreatKind
from app.games.star_shield.state import State

HEADCOUNTS = range(GAME.box.min_players, GAME.box.max_players + 1)
MOST_MOVES = 3000


class Outcome(NamedTuple):
    heroes: int
    won: bool
    moves: int
    task: Task | None
    threat: ThreatKind | None


def play(heroes: int, options: Mapping[str, str], seed: int) -> Outcome:
    (last,) = deque(play_game(GAME, heroes, options, as_the_bot, seed, MOST_MOVES), maxlen=1)
    result = last.after.result
    if result is None:
        raise SystemExit(f"The game of {heroes} heroes with seed {seed} did not end.")
    state: State = last.after.position.state
    task = state.star.task if state.star else None
    threat = state.threat.kind if state.threat else None
    return Outcome(heroes, bool(result.winners), last.after.move, task, threat)


def play_many(options: Mapping[str, str], games: int, first_seed: int) -> list[Outcome]:
    """`games` at each hero count, each with a seed of its own."""
    headcounts = [heroes for heroes in HEADCOUNTS for _ in range(games)]
    return [play(heroes, options, seed) for seed, heroes in enumerate(headcounts, first_seed)]


def share_won(outcomes: Sequence[Outcome]) -> str:
    if not outcomes:
        return "no games"
    return f"{sum(each.won for each in outcomes) / len(outcomes):.0%} of {len(outcomes)}"


def print_row(title: str, outcomes: Sequence[Outcome]) -> None:
    columns = [[each for each in outcomes if each.heroes == heroes] for heroes in HEADCOUNTS]
    print("|", " | ".join([title, *map(share_won, [*columns, outcomes])]), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=170, help="at each hero count")
    parser.add_argument("--other-games", type=int, default=40, help="the same, gentle and Legend 2")
    parser.add_argument("--seed", type=int, default=100_000, help="of the first game")
    chosen = parser.parse_args()

    print("| Games won |", *(f"{heroes} heroes |" for heroes in HEADCOUNTS), "All |")
    print("|---" * (len(HEADCOUNTS) + 2) + "|")
    star = play_many({}, chosen.games, chosen.seed)
    print_row("**The Star Shield**", star)
    for threat in ThreatKind:
        print_row(f"Threat: {threat}", [each for each in star if each.threat is threat])
    for task in Task:
        print_row(f"Task: {task}", [each for each in star if each.task is task])
    gentle = play_many({"threat_strength": "gentle"}, chosen.other_games, chosen.seed)
    print_row("**The Star Shield, gentle**", gentle)
    easy_options = {"scenario": "legend-2", "difficulty": "easy"}
    easy = play_many(easy_options, chosen.other_games, chosen.seed)
    print_row("**Legend 2, easy**", easy)
    longest = max((each.moves for each in star + gentle + easy), default=0)
    print(f"\nAll {len(star + gentle + easy)} games ended. The longest took {longest} moves.")


if __name__ == "__main__":
    main()
