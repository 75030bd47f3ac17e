"""The board in words."""

from app.engine.board_description import BoardDescription, Exit, Piece, Place
from app.games.cauldron_quest.data.board import BOARD, CAULDRON, PATHS, space_term
from app.games.cauldron_quest.data.components import hidden_bottle, revealed_bottle
from app.games.cauldron_quest.display.scenery import SCENERY
from app.games.cauldron_quest.view import SeenBottle, View
from app.text.messages import Text, commas, noun, say

_AREAS = {
    space: say("The {path}", path=path.term.name)
    for path in PATHS.values()
    for space in path.spaces
}
_PLACES = {
    space.id: Place(
        space_term(space.id).name,
        _AREAS.get(space.id, say("The ring and the cauldron")),
        space.explanation,
        tuple(map(Exit, BOARD.neighbours[space.id])),
    )
    for space in SCENERY.spaces
}


def describe(view: View) -> BoardDescription:
    bottles = (Piece(_bottle(view, bottle), bottle.space) for bottle in view.bottles)
    blockers = (Piece(noun("a blocker"), PATHS[letter].blocker_space) for letter in view.blocked)
    pieces = (*bottles, Piece(noun("the Wizard"), view.wizard), *blockers)
    brewed = {bottle.ingredient for bottle in view.bottles if bottle.space == CAULDRON}
    wanted = [revealed_bottle(needed).name for needed in view.recipe if needed not in brewed]
    needs = commas(wanted) if wanted else say("nothing")
    return BoardDescription(
        _PLACES, pieces, (say("The potion still needs: {needs}.", needs=needs),)
    )


def _bottle(view: View, bottle: SeenBottle) -> Text:
    if bottle.ingredient is None:
        return say("{bottle} (not revealed)", bottle=hidden_bottle(bottle.number).name)
    name = revealed_bottle(bottle.ingredient).name
    if bottle.ingredient in view.recipe:
        return say("{bottle} (in the recipe)", bottle=name)
    return say("{bottle} (a decoy)", bottle=name)
