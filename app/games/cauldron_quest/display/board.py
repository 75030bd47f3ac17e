"""The pieces on the board, and the panels that repeat them."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from app.engine.drawing import Point, Region, polar
from app.games.cauldron_quest.data.board import CAULDRON, PATHS, Path
from app.games.cauldron_quest.display.scenery import CENTRES
from app.games.cauldron_quest.display.wizard import standing
from app.games.cauldron_quest.state import WIZARD_SPOT, blocker_spot, bottle_spot
from app.games.cauldron_quest.view import SeenBottle, View
from app.text.messages import Term

FAN_OUT = 11
"""How far from the centre of a shared space its bottles stand, for each bottle on it."""
FIXED_SPOTS = CENTRES | {
    blocker_spot(letter): CENTRES[path.blocker_space] for letter, path in PATHS.items()
}


class ShownBottle(Struct, frozen=True):
    spot: str
    number: int
    at: Point
    ingredient: Term | None
    needed: bool
    brewed: bool


class ShownIngredient(Struct, frozen=True):
    term: Term
    found: bool
    brewed: bool


class ShownPath(Struct, frozen=True):
    path: Path
    spot: str
    at: Point
    blocked: bool


def _fanned_out(space: str, crowd: int, before: int) -> Point:
    if crowd == 1 or space == CAULDRON:
        return CENTRES[space]
    return CENTRES[space].shifted(polar(FAN_OUT * crowd, 270 + 360 * before / crowd))


@lru_cache(maxsize=512)
def _spots_with(bottles: tuple[SeenBottle, ...]) -> dict[str, Point]:
    spaces = [bottle.space for bottle in bottles]
    return FIXED_SPOTS | {
        bottle_spot(bottle.number): _fanned_out(
            bottle.space, spaces.count(bottle.space), spaces[:index].count(bottle.space)
        )
        for index, bottle in enumerate(bottles)
    }


def spots(view: View) -> dict[str, Point]:
    return _spots_with(view.bottles)


def bottle_regions(view: View) -> Iterator[Region]:
    at = spots(view)
    for bottle in view.bottles:
        spot = bottle_spot(bottle.number)
        shown = ShownBottle(
            spot,
            bottle.number,
            at[spot],
            bottle.ingredient.term if bottle.ingredient else None,
            needed=bottle.ingredient in view.recipe,
            brewed=bottle.space == CAULDRON,
        )
        yield Region(spot, "bottle", shown, on_board=True)


def wizard_regions(view: View) -> Iterator[Region]:
    at = spots(view)
    bottles = [at[bottle_spot(bottle.number)] for bottle in view.bottles]
    yield Region(WIZARD_SPOT, "wizard", standing(view.wizard, bottles), on_board=True)
    paths = tuple(
        ShownPath(path, blocker_spot(letter), CENTRES[path.blocker_space], letter in view.blocked)
        for letter, path in PATHS.items()
    )
    yield Region("blockers", "blockers", paths, on_board=True)
    yield Region("paths", "paths", paths)
    yield Region("spell-breaker", "spell_breaker", view.spell_breaker)
    yield Region("paths-in-brief", "paths_in_brief", paths)
    yield Region("breaker-in-brief", "breaker_in_brief", view.spell_breaker)


def recipe_regions(view: View) -> Iterator[Region]:
    found = {bottle.ingredient: bottle.space for bottle in view.bottles if bottle.revealed}
    recipe = tuple(
        ShownIngredient(ingredient.term, ingredient in found, found.get(ingredient) == CAULDRON)
        for ingredient in view.recipe
    )
    yield Region("brew", "brew", recipe, on_board=True)
    yield Region("recipe", "recipe", recipe)
    yield Region("recipe-in-brief", "recipe_in_brief", recipe)


def opening_regions(view: View) -> Iterator[Region]:
    recipe = () if view.action_dice else tuple(ingredient.term for ingredient in view.recipe)
    yield Region("opening", "opening", recipe)
