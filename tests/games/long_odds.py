"""The contract suite's checks of odds and stakes, over more games and with more plays."""

import argparse
import random
from collections import Counter

from app.engine.autoplay import POLICIES, play_game
from app.engine.chance import Chance
from app.games import GAMES
from tests.games.contract import kit_of
from tests.games.odds import check_sample, check_warned

MOST_MOVES = 1500
LOOKED_AT = 300


def check_game(game, seed, of_each_kind, plays):
    rng = random.Random(seed)
    seats = rng.randint(game.box.min_players, game.box.max_players)
    options = rng.choice(kit_of(game).OPTION_SETS)
    policy = rng.choice(list(POLICIES.values()))
    matches = [move.after for move in play_game(game, seats, options, policy, seed, MOST_MOVES)]
    looked_at = rng.sample(matches, min(LOOKED_AT, len(matches)))
    for match in looked_at:
        for action in match.actions.values():
            check_warned(match, action, Chance(str(rng.random()), 0))
    sights = [
        (match, frozenset({seat}))
        for match in looked_at
        for seat in {*match.waiting_for, rng.randrange(seats)}
    ]
    return check_sample(sights, rng, of_each_kind, plays)


def main():
    parser = argparse.ArgumentParser(prog="scripts/check-odds", description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="only this one")
    parser.add_argument("--games", type=int, default=10, help="of each")
    parser.add_argument("--first-seed", type=int, default=100)
    parser.add_argument("--claims", type=int, default=3, help="of each kind, from each game")
    parser.add_argument("--plays", type=int, default=2000, help="of each claim, at least")
    asked = parser.parse_args()
    for game in [GAMES[asked.game]] if asked.game else GAMES.values():
        kinds = Counter()
        for seed in range(asked.first_seed, asked.first_seed + asked.games):
            print(f"{game.id}, seed {seed}", flush=True)
            kinds.update(claim.kind for claim in check_game(game, seed, asked.claims, asked.plays))
        print(f"{game.id}: {kinds.total()} figures of {len(kinds)} kinds hold.")


if __name__ == "__main__":
    main()
