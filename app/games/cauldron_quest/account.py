"""The board in words."""

from app.engine.board_description import Account, Exit, Piece, Place
from app.games.cauldron_quest.data.board import BOARD, CAULDRON, PATHS, space_term
from app.games.cauldron_quest.scenery import SCENERY
from app.games.cauldron_quest.view import SeenBottle, View

_AREAS = {space: f"The {path.name} path" for path in PATHS.values() for space in path.spaces}
_PLACES = {
    space.id: Place(
        space_term(space.id).name,
        _AREAS.get(space.id, "The ring and the cauldron"),
        space.explanation,
        tuple(map(Exit, BOARD.neighbours[space.id])),
    )
    for space in SCENERY.spaces
}


def account(view: View) -> Account:
    bottles = (Piece(_bottle(view, bottle), bottle.space) for bottle in view.bottles)
    blockers = (Piece("a blocker", PATHS[letter].blocker_space) for letter in view.blocked)
    pieces = (*bottles, Piece("the Wizard", view.wizard), *blockers)
    brewed = {bottle.ingredient for bottle in view.bottles if bottle.space == CAULDRON}
    wanted = ", ".join(f"the {needed}" for needed in view.recipe if needed not in brewed)
    return Account(_PLACES, pieces, (f"The potion still needs: {wanted or 'nothing'}.",))


def _bottle(view: View, bottle: SeenBottle) -> str:
    if bottle.ingredient is None:
        return f"bottle {bottle.number} (not revealed)"
    use = "in the recipe" if bottle.ingredient in view.recipe else "a decoy"
    return f"the {bottle.ingredient} ({use})"
