"""Prints the figures of Die Gralssuche that `docs/playing.md` gives.

The seeds go through the numbers of players in turn, and the map changes every fourth seed. It
stops at the first crash, dead end or lost piece. It needs the tests' kit, so run it from the root:

    .venv/bin/python -m scripts.grail_figures
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from statistics import median

from app.engine.autoplay import POLICIES, play_game
from app.engine.match import Action, AnyMatch
from app.games.grail_quest import GAME, options
from app.games.grail_quest.data.counters import BOAT, COUNTERS, ITEMS, RANGER
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.types import Asset
from app.games.grail_quest.queries import routes
from app.games.grail_quest.rules import (
    encounters,
    fights,
    gambling,
    grail,
    health,
    market,
    movement,
    powers,
    tasks,
    transport,
)
from app.games.grail_quest.state import State

MAPS = (options.STANDARD, options.UNKNOWN)
SEATS = range(1, 5)
MOST_MOVES = {"bot": 5_000, "random": 400}
LAKE_CROSSING, WHITE_PASSAGE = {"L2", "L4"}, {"I4", "I5"}


def effects(state: State, step: object) -> Iterator[str]:
    """The counters whose effect this step uses. Merely taking one does not count."""
    yield from _called_on(step)
    match step:
        case movement.Walk():
            yield from _on_the_way(state, step.route)
        case fights.Attack() if state.turn.fight:
            yield state.turn.fight.enemy
            yield from (held.counter for held in state.hero.items if _arms(held.counter, step))
        case health.TakeHarm() if step.payment.asset is not Asset.HEALTH:
            yield "armband"
        case health.TakeHarm() if step.payment.item:
            yield step.payment.item
        case transport.FollowCompass():
            yield "compass"
        case powers.BookParzifal():
            yield "parzifal"


def _called_on(step: object) -> Iterator[str]:
    if isinstance(step, fights.Attack | grail.ProveClue) and step.approach.companion:
        yield step.approach.companion
    match step:
        case (
            encounters.TakeLesson(counter)
            | encounters.DrinkFromFountain(counter)
            | encounters.SolveRiddle(counter)
            | encounters.EnterAbbey(counter)
            | encounters.BuyCart(counter)
            | market.OpenMarket(counter)
            | gambling.Gamble(counter)
            | transport.Fly(counter)
            | powers.GainStone(counter)
            | powers.Sabotage(counter)
            | powers.SwapClues(counter)
            | health.DrinkPotion(counter)
            | tasks.Deliver(counter)
            | grail.ProveClue(counter)
        ):
            yield counter
        case transport.SwapTiles():
            yield "land-portal"


def _arms(item: str, attack: fights.Attack) -> bool:
    return attack.approach.skill in ITEMS[item].bonus and not attack.approach.companion


def _on_the_way(state: State, route: Sequence[str]) -> Iterator[str]:
    hero = state.hero
    mounts = [held.item for held in hero.items if held.item.move]
    if mounts and state.turn.steps + len(route) - 1 > hero.board.move:
        yield max(mounts, key=lambda item: item.move).id
    if hero.kind is HeroKind.MORGAINE:
        return
    if LAKE_CROSSING.issubset(route) and not routes.lake_fare(state):
        yield BOAT
    if WHITE_PASSAGE.issubset(route):
        yield RANGER


@dataclass
class Watcher:
    """A policy that notes what another one does."""

    policy: str
    players: Sequence[int]
    used: Counter[str] = field(default_factory=Counter)

    def __call__(self, match: AnyMatch, rng: random.Random) -> Action | None:
        if not match.actions:
            return None
        action = POLICIES[self.policy](match, rng)
        if action:
            self.used.update(effects(match.position.state, action.offer.step))
        return action

    def play(self, seed: int) -> State:
        seats = self.players[seed % len(self.players)]
        settings = {options.MAP.name: map_of(seed)}
        *_, last = play_game(GAME, seats, settings, self, seed, MOST_MOVES[self.policy])
        state: State = last.after.position.state
        import_module("tests.games.grail_quest.kit").check_pieces(state)
        return state


def map_of(seed: int) -> str:
    return MAPS[seed // len(SEATS) % len(MAPS)]


def print_row(name: str, ends: Sequence[State]) -> None:
    if ends:
        won = sum(end.winner is not None for end in ends)
        rounds = [end.round for end in ends]
        print(
            f"{name}: {won} of {len(ends)} won, rounds: median {median(rounds)}, most {max(rounds)}"
        )


def print_lengths(ends: dict[int, State]) -> None:
    for version in MAPS:
        on_map = [end for seed, end in ends.items() if map_of(seed) == version]
        for seats in SEATS:
            print_row(f"{version}, {seats}", [end for end in on_map if len(end.heroes) == seats])
        print_row(f"{version}, 2 to 4", [end for end in on_map if len(end.heroes) > 1])


def print_counters(bot: Watcher, at_random: Watcher) -> None:
    used = bot.used + at_random.used
    print(f"Counters used: {len(used)} of {len(COUNTERS)}, by the bot {len(bot.used)}")
    print("Unused:", ", ".join(counter for counter in COUNTERS if not used[counter]) or "none")
    print("Least used:", ", ".join(f"{it} {times}" for it, times in used.most_common()[:-6:-1]))


def main() -> None:
    parser = argparse.ArgumentParser(description="Figures from bot games of Die Gralssuche.")
    parser.add_argument("--games", type=int, default=500, help="played by the bot")
    parser.add_argument("--random-games", type=int, default=500)
    parser.add_argument("--players", type=int, nargs="+", choices=SEATS, default=SEATS)
    parser.add_argument("--seed", type=int, default=100_000, help="that of the first game")
    arguments = parser.parse_args()
    first = arguments.seed

    bot = Watcher("bot", arguments.players)
    print_lengths({seed: bot.play(seed) for seed in range(first, first + arguments.games)})

    at_random = Watcher("random", arguments.players)
    for seed in range(first, first + arguments.random_games):
        at_random.play(seed)
    print(
        f"{arguments.random_games} random games of at most {MOST_MOVES['random']} moves: no fault"
    )
    print_counters(bot, at_random)


if __name__ == "__main__":
    main()
