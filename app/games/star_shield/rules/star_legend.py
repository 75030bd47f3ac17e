"""SS-61: the Star Shield's lettered cards."""

from app.engine.play import Play
from app.games.star_shield.data import star_cards as cards
from app.games.star_shield.rules import (
    common,
    creatures,
    search,
    threats,
)
from app.games.star_shield.state import StarLegend, State


def read_lettered_card(play: Play[State], legend: StarLegend) -> None:
    match play.state.narrator:
        case "C":
            threats.arrive(play, legend)
            creatures.place_all(play, cards.AT_C)
        case "E":
            common.read_card(play, "reinforcements")
            creatures.place_all(play, cards.AT_E)
        case "G":
            search.begin(play, legend)
