import json

from app.engine.match import Match
from app.games.cauldron_quest import GAME
from app.games.cauldron_quest.data.components import Ingredient
from tests.games.contract import saved_folder
from tests.support.text import english


def test_format_1_keeps_its_ingredients_and_its_result():
    old = json.loads((saved_folder(GAME) / "format-1.json").read_text())
    old["stack"] = []
    old["result"] = {
        "winners": [],
        "title": "The Wizard wins",
        "reason": {"wording": "All six paths were blocked."},
        "figures": [{"label": "Ingredients", "value": "1 of 3"}],
        "epilogue": "",
    }
    match = Match.load(GAME, json.dumps(old).encode(), 1)
    state, result = match.position.state, match.result
    names = [english(bottle.ingredient.term) for bottle in state.bottles]
    assert names == [bottle["ingredient"] for bottle in old["state"]["bottles"]]
    assert [english(needed.term) for needed in state.recipe] == old["state"]["recipe"]
    assert {bottle.ingredient for bottle in state.bottles} == set(Ingredient)
    (figure,) = result.figures
    texts = (result.title, result.reason, figure.label, figure.value, result.epilogue)
    assert list(map(english, texts)) == [
        "The Wizard wins",
        "All six paths were blocked.",
        "Ingredients",
        "1 of 3",
        None,
    ]
