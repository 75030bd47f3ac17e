"""Where everything stands. Field names are a storage format."""

from collections.abc import Mapping

from msgspec import Struct

from app.engine.seats import Seat
from app.games.cauldron_quest.data.board import CAULDRON, PATHS, open_ways
from app.games.cauldron_quest.data.components import (
    CHARM_ROLLS,
    CHARMS,
    Actor,
    Charm,
    Ingredient,
    hidden_bottle,
    revealed_bottle,
)
from app.text.messages import Player, Term

WIZARD_SPOT = "wizard"


def bottle_spot(number: int) -> str:
    return f"bottle-{number}"


def blocker_spot(path: str) -> str:
    return f"blocker-{path}"


class Bottle(Struct):
    number: int
    ingredient: Ingredient
    space: str
    revealed: bool = False

    @property
    def spot(self) -> str:
        return bottle_spot(self.number)

    @property
    def term(self) -> Term:
        """CQ-6: a hidden bottle goes by its number alone."""
        return revealed_bottle(self.ingredient) if self.revealed else hidden_bottle(self.number)


class ActionDice(Struct, frozen=True):
    actor: Actor
    action: int


class Attempt(Struct, frozen=True):
    """A try for a charm."""

    charm: Charm
    dice: tuple[int, ...]
    rolls: int

    @property
    def has_fizzled(self) -> bool:
        return self.rolls == CHARM_ROLLS and not CHARMS[self.charm].goal(self.dice)


class State(Struct):
    seats: int
    active: Seat
    bottles: list[Bottle]
    recipe: list[Ingredient]
    wizard: str
    blocked: list[str] = []
    """The letters of the blocked paths. The other blockers are the pile."""
    spell_breaker: bool = True
    turns: int = 0
    charms_cast: int = 0
    action_dice: ActionDice | None = None
    attempt: Attempt | None = None
    over: bool = False

    @property
    def player(self) -> Player:
        return Player(self.active)

    @property
    def in_play(self) -> list[Bottle]:
        return [bottle for bottle in self.bottles if bottle.space != CAULDRON]

    @property
    def hidden(self) -> list[Bottle]:
        return [bottle for bottle in self.bottles if not bottle.revealed]

    @property
    def obstacles(self) -> set[str]:
        return {self.wizard, *(PATHS[letter].blocker_space for letter in self.blocked)}

    @property
    def ways(self) -> Mapping[str, int]:
        return open_ways(frozenset(self.blocked))

    @property
    def on_last_path(self) -> bool:
        return len(self.blocked) == len(PATHS) - 1

    @property
    def can_break_spell(self) -> bool:
        return self.spell_breaker and bool(self.blocked)

    def is_decoy(self, bottle: Bottle) -> bool:
        """As far as anyone knows."""
        return bottle.revealed and bottle.ingredient not in self.recipe

    def bottle(self, number: int) -> Bottle:
        return self.bottles[number - 1]
