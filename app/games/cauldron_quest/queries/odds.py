"""CQ-24, CQ-25: the odds of each charm, and which dice are best kept."""

from fractions import Fraction
from functools import cache, partial

from app.engine.odds import odds_keeping, ways_to_keep
from app.games.cauldron_quest.data.board import steps_to_cauldron
from app.games.cauldron_quest.data.components import CHARM_ROLLS, CHARMS, MAGIC_DICE, Charm
from app.games.cauldron_quest.queries.routes import may_enter_cauldron
from app.games.cauldron_quest.state import Attempt, State

WORTH_A_SWAP = 4
"""Steps gained."""


def charm_odds(charm: Charm, kept: tuple[int, ...] = (), rolls: int = CHARM_ROLLS) -> Fraction:
    return odds_keeping(CHARMS[charm].goal, kept, MAGIC_DICE, rolls)


def likeliest_charm(state: State) -> Charm:
    """Find the recipe first. Then swap, if that gains nearly as much as the rarer flight."""
    found = [bottle for bottle in state.bottles if may_enter_cauldron(state, bottle)]
    if len(found) < len(state.recipe):
        return Charm.REVEAL
    furthest = max(steps_to_cauldron(bottle.space) for bottle in found)
    nearest_decoy = min(
        steps_to_cauldron(bottle.space) for bottle in state.bottles if bottle not in found
    )
    return Charm.SWAP if furthest - nearest_decoy >= WORTH_A_SWAP else Charm.SUPER_POWER


def kept_faces(attempt: Attempt, keeps: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(attempt.dice[die] for die in keeps)


def odds_with(attempt: Attempt, keeps: tuple[int, ...]) -> Fraction:
    return charm_odds(attempt.charm, kept_faces(attempt, keeps), CHARM_ROLLS - attempt.rolls)


@cache
def best_keep(attempt: Attempt) -> tuple[int, ...]:
    return max(ways_to_keep(MAGIC_DICE), key=partial(odds_with, attempt))
