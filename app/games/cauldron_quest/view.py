"""What may be known. It is the same for every seat and for spectators."""

from msgspec import Struct
from msgspec.structs import replace

from app.engine.seats import Seat
from app.games.cauldron_quest.data.components import Ingredient
from app.games.cauldron_quest.state import ActionDice, Attempt, State


class SeenBottle(Struct, frozen=True):
    number: int
    space: str
    revealed: bool
    ingredient: Ingredient | None


class View(Struct, frozen=True):
    active: Seat
    bottles: tuple[SeenBottle, ...]
    recipe: tuple[Ingredient, ...]
    wizard: str
    blocked: tuple[str, ...]
    spell_breaker: bool
    action_dice: ActionDice | None
    attempt: Attempt | None


def public_view(state: State) -> View:
    # CQ-6, CQ-31: a bottle's contents show once it is revealed, or the game is over.
    bottles = tuple(
        SeenBottle(
            bottle.number,
            bottle.space,
            bottle.revealed,
            bottle.ingredient if bottle.revealed or state.over else None,
        )
        for bottle in state.bottles
    )
    return View(
        state.active,
        bottles,
        tuple(state.recipe),
        state.wizard,
        tuple(sorted(state.blocked)),
        state.spell_breaker,
        state.action_dice,
        state.attempt,
    )


def open_view(state: State) -> View:
    return public_view(replace(state, over=True))


def forget(state: State, seats: frozenset[Seat]) -> None:
    contents = sorted(bottle.ingredient for bottle in state.hidden)
    for bottle, ingredient in zip(state.hidden, contents, strict=True):
        bottle.ingredient = ingredient
