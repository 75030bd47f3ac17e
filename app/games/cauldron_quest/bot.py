"""A teammate that takes whatever leaves the least work to do.

Work is counted in steps: each bottle's way to the cauldron, weighted by the chance that the
recipe needs it.
"""

from collections.abc import Sequence
from itertools import combinations

from app.engine.offers import Offer
from app.engine.seats import Seat
from app.games.cauldron_quest.data.board import BOARD, CAULDRON, RING, open_ways
from app.games.cauldron_quest.data.components import SPELL_BREAKER, SUPER_POWER_STEPS, Charm
from app.games.cauldron_quest.rules import blockers, bottles, charms, magic_dice, wizard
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
        if space in RING and space in wizard.ring_ahead(self.view.wizard, LONGEST_MOVE):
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

    def frees_an_ingredient(self, offer: Offer) -> bool:
        assert isinstance(offer.step, blockers.BreakSpell)
        revealed = [bottle for bottle in self.in_play if bottle.revealed]
        return self.gain_opening(offer.step.path, revealed) >= WORTH_THE_BREAKER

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

    def worth(self, offer: Offer) -> float:
        seen = self.view.bottles
        match offer.step:
            case bottles.MoveBottle(number, route):
                return self.gain_moving(seen[number - 1], route[-1])
            case charms.SwapBottles(one, other):
                return self.gain_swapping(seen[one - 1], seen[other - 1])
            case charms.RevealBottle(number):
                return -self.work(seen[number - 1].space, self.view.blocked)
            case magic_dice.RollMagicDice(charm):
                return float(offer.odds or 0) * (1 if self.view.attempt else self._prize(charm))
            case blockers.BreakSpell(path=letter):
                return self.gain_opening(letter, self.in_play)
            case blockers.BlockPath():
                return -1.0
        return 0.0

    def _prize(self, charm: Charm) -> float:
        match charm:
            case Charm.REVEAL:
                return WORTH_OF_A_REVEAL if self.missing else -1.0
            case Charm.SWAP:
                return self.best_swap()
            case Charm.SUPER_POWER:
                return self.best_flight()


def choose(view: View, seat: Seat, offers: Sequence[Offer]) -> Offer | None:
    """CQ-22, CQ-23: out of turn, the only offers are those of the Spell Breaker."""
    outlook = Outlook(view)
    breaks = [offer for offer in offers if offer.menu == SPELL_BREAKER.name]
    asked = [offer for offer in offers if offer not in breaks]
    worthwhile = [offer for offer in breaks if outlook.frees_an_ingredient(offer)]
    return max(worthwhile or asked, key=outlook.worth, default=None)
