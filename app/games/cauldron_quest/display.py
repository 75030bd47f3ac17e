"""A view, cut into the regions that `pieces.html` and `panels.html` draw."""

from collections.abc import Iterator
from typing import NamedTuple

from app.engine.drawing import Point, Region, polar
from app.engine.phrases import Term
from app.games.cauldron_quest.data.board import CAULDRON, PATHS, Path
from app.games.cauldron_quest.data.components import ACTOR_FACES, CHARMS, MAGIC, MAGIC_FACE
from app.games.cauldron_quest.rules.wizard import WIZARD_SPOT
from app.games.cauldron_quest.scenery import CENTRES
from app.games.cauldron_quest.state import blocker_spot, bottle_spot
from app.games.cauldron_quest.view import SeenBottle, View

UNROLLED = Term("?")
FAN_OUT = 11
"""How far from the centre of a shared space its bottles stand, for each bottle on it."""


class ShownBottle(NamedTuple):
    spot: str
    number: int
    at: Point
    ingredient: Term | None
    needed: bool
    brewed: bool


class ShownIngredient(NamedTuple):
    term: Term
    found: bool
    brewed: bool


class ShownPath(NamedTuple):
    path: Path
    spot: str
    at: Point
    blocked: bool


class ShownCharm(NamedTuple):
    term: Term
    needs: str
    dice: tuple[int, ...]


def _bottle_at(view: View, bottle: SeenBottle) -> Point:
    centre = CENTRES[bottle.space]
    together = [other for other in view.bottles if other.space == bottle.space]
    if len(together) == 1 or bottle.space == CAULDRON:
        return centre
    bearing = 270 + 360 * together.index(bottle) / len(together)
    return centre.shifted(polar(FAN_OUT * len(together), bearing))


def spots(view: View) -> dict[str, Point]:
    bottles = {bottle_spot(bottle.number): _bottle_at(view, bottle) for bottle in view.bottles}
    blockers = {blocker_spot(path): CENTRES[PATHS[path].blocker_space] for path in view.blocked}
    return CENTRES | bottles | blockers


def regions(view: View) -> Iterator[Region]:
    for bottle in view.bottles:
        shown = ShownBottle(
            bottle_spot(bottle.number),
            bottle.number,
            _bottle_at(view, bottle),
            bottle.ingredient.term if bottle.ingredient else None,
            needed=bottle.ingredient in view.recipe,
            brewed=bottle.space == CAULDRON,
        )
        yield Region(shown.spot, "bottle", shown, on_board=True)
    yield Region(WIZARD_SPOT, "wizard", CENTRES[view.wizard], on_board=True)

    paths = tuple(
        ShownPath(path, blocker_spot(letter), CENTRES[path.blocker_space], letter in view.blocked)
        for letter, path in PATHS.items()
    )
    yield Region("blockers", "blockers", paths, on_board=True)
    yield Region("paths", "paths", paths)

    found = {bottle.ingredient: bottle.space for bottle in view.bottles if bottle.revealed}
    recipe = tuple(
        ShownIngredient(ingredient.term, ingredient in found, found.get(ingredient) == CAULDRON)
        for ingredient in view.recipe
    )
    yield Region("brew", "brew", recipe, on_board=True)
    yield Region("recipe", "recipe", recipe)
    yield Region("spell-breaker", "spell_breaker", view.spell_breaker)
    yield _dice(view)


def _dice(view: View) -> Region:
    if view.attempt:
        card = CHARMS[view.attempt.charm]
        return Region("dice", "magic_dice", ShownCharm(card.term, card.needs, view.attempt.dice))
    if view.action_dice:
        actor, action = view.action_dice.actor, view.action_dice.action
        faces = (ACTOR_FACES[actor], MAGIC_FACE if action == MAGIC else Term(str(action)))
        return Region("dice", "action_dice", faces)
    return Region("dice", "action_dice", (UNROLLED, UNROLLED))
