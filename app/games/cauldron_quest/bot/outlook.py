"""How much work is left, and how much a move would save.

Work is counted in steps: each bottle's way to the cauldron, weighted by the chance that the
recipe needs it.
"""

from collections.abc import Sequence
from itertools import combinations

from app.games.cauldron_quest.data.board import BOARD, CAULDRON, RING, open_ways
from app.games.cauldron_quest.data.components import SUPER_POWER_STEPS, Charm
from app.games.cauldron_quest.queries.ring import ring_ahead
from app.games.cauldron_quest.view import SeenBottle, View

LONGEST_MOVE = 4

CUT_OFF = 14.0
"""The work for a bottle with no open way."""
LAST_MOVE = 2.0
"""However near the cauldron a bottle is, going in takes a whole turn."""
BEFORE_THE_BLOCKER = 1.5
IN_THE_WIZARDS_REACH = 1.0
WORTH_THE_BREAKER = 6.0
"""The work that it must save for ingredients which have been found. It belongs to the whole team,
so it is never spent on a guess."""
WORTH_OF_A_REVEAL = 12.0


class Outlook:
    def __init__(self, view: View) -> None:
        self.view = view
        self.in_play = [bottle for bottle in view.bottles if bottle.space != CAULDRON]
        hidden = sum(bottle.ingredient is None for bottle in view.bottles)
        found = sum(bottle.ingredient in view.recipe for bottle in view.bottles)
        self.missing = len(view.recipe) - found
        self._hidden_is_needed = self.missing / hidden if hidden else 0.0

    def bottle(self, number: int) -> SeenBottle:
        return self.view.bottles[number - 1]

    def need(self, bottle: SeenBottle) -> float:
        if bottle.ingredient is None:
            return self._hidden_is_needed
        return float(bottle.ingredient in self.view.recipe)

    def work(self, space: str, blocked: tuple[str, ...]) -> float:
        if space == CAULDRON:
            return 0.0
        way = open_ways(frozenset(blocked)).get(space)
        if way is None:
            return CUT_OFF + LAST_MOVE
        work = way + LAST_MOVE
        if way > 2:
            work += BEFORE_THE_BLOCKER
        if space in RING and space in ring_ahead(self.view.wizard, LONGEST_MOVE):
            work += IN_THE_WIZARDS_REACH
        return work

    def gain_moving(self, bottle: SeenBottle, space: str) -> float:
        blocked = self.view.blocked
        return self.need(bottle) * (self.work(bottle.space, blocked) - self.work(space, blocked))

    def gain_swapping(self, one: SeenBottle, other: SeenBottle) -> float:
        return self.gain_moving(one, other.space) + self.gain_moving(other, one.space)

    def gain_opening(self, letter: str, among: Sequence[SeenBottle]) -> float:
        blocked = self.view.blocked
        opened = tuple(other for other in blocked if other != letter)
        return sum(
            self.need(bottle) * (self.work(bottle.space, blocked) - self.work(bottle.space, opened))
            for bottle in among
        )

    def frees_an_ingredient(self, letter: str) -> bool:
        revealed = [bottle for bottle in self.in_play if bottle.revealed]
        return self.gain_opening(letter, revealed) >= WORTH_THE_BREAKER

    def best_swap(self) -> float:
        return max(self.gain_swapping(one, other) for one, other in combinations(self.in_play, 2))

    def best_flight(self) -> float:
        return max(
            self.gain_moving(bottle, route[-1])
            for bottle in self.in_play
            for route in BOARD.walks(
                bottle.space, SUPER_POWER_STEPS, lambda here, _: here != CAULDRON
            )
            if route[-1] != CAULDRON or bottle.ingredient in self.view.recipe
        )

    def prize(self, charm: Charm) -> float:
        match charm:
            case Charm.REVEAL:
                return WORTH_OF_A_REVEAL if self.missing else -1.0
            case Charm.SWAP:
                return self.best_swap()
            case Charm.SUPER_POWER:
                return self.best_flight()
