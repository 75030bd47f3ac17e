"""A view, cut into the regions that `pieces.html` and `panels.html` draw."""

from app.engine.game import Display
from app.games.andor_family.display import (
    board,
    contest,
    description,
    panels,
    scenery,
    sheets,
    weather,
)

FIGURES = {
    "dragon-head": "art/andor-family/foes.svg#dragon-flying",
    "goblin-head": "art/andor-family/foes.svg#gor-standing",
    "palisade": "art/andor-family/foes.svg#fort-standing",
    "troll": "art/andor-family/foes.svg#troll-standing",
    "wolf-howl": "art/andor-family/cubs.svg#sitting",
}

DISPLAY = Display(
    (*board.PARTS, *weather.PARTS, *contest.PARTS, *panels.PARTS, *sheets.PARTS),
    board.spots,
    scenery.SCENERY,
    description.describe,
    figures=FIGURES,
    stages_dice=lambda view: view.contest is not None,
)
