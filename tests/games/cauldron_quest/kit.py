from app.games.cauldron_quest.data.board import BOARD, CAULDRON, PATHS, RING
from app.games.cauldron_quest.data.components import Ingredient

OPTION_SETS = [{}, {"first_seat": "random"}]


def check_pieces(state):
    assert sorted(bottle.ingredient for bottle in state.bottles) == sorted(Ingredient)
    assert len(set(state.recipe)) == 3
    assert len(set(state.blocked)) == len(state.blocked) <= len(PATHS)
    assert state.wizard in RING
    for bottle in state.bottles:
        assert bottle.space in BOARD.neighbours
        assert bottle.space not in state.obstacles
        assert bottle.space != CAULDRON or (bottle.revealed and bottle.ingredient in state.recipe)


def redeal(state, seats, rng):
    contents = [bottle.ingredient for bottle in state.hidden]
    rng.shuffle(contents)
    for bottle, ingredient in zip(state.hidden, contents, strict=True):
        bottle.ingredient = ingredient
