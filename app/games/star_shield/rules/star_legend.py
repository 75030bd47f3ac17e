"""SS-55 to SS-61: the Star Shield's legend deck."""

from app.engine.play import Play
from app.engine.steps import Step
from app.games.star_shield.data import star_cards as cards
from app.games.star_shield.data.board import LETTER_ROLL
from app.games.star_shield.data.things import Thing
from app.games.star_shield.rules import (
    belongings,
    common,
    creatures,
    search,
    sharing,
    tasks,
    threats,
)
from app.games.star_shield.state import StarLegend, State, Unshared


class BeginStarLegend(Step[State], frozen=True):
    early_wolves: bool

    def run(self, play: Play[State]) -> None:
        state, legend = play.state, play.state.star
        assert legend
        common.read_card(play, "falling-star")
        state.pack.letter = (
            cards.FIRST_GAME_WOLF_LETTER if self.early_wolves else LETTER_ROLL[common.d6(play) - 1]
        )
        _read_opening(play, legend)
        tasks.set_task(play, legend)

        common.read_card(play, "gifts")
        belongings.scatter(play, Thing.MUSHROOM)
        state.unshared = Unshared(
            strength=cards.EXTRA_STRENGTH.of(state.headcount),
            gold=cards.GOLD.of(state.headcount),
            wineskins=cards.WINESKINS,
            gifts=cards.GIFTS_TAKEN.of(state.headcount),
        )
        play.then(sharing.ShareOut())


def _read_opening(play: Play[State], legend: StarLegend) -> None:
    opening = cards.OPENINGS[legend.opening]
    common.read_card(play, f"opening-{legend.opening}")
    if opening.start is not None:
        for hero in play.state.heroes:
            hero.space = opening.start
    creatures.place_all(play, opening.creatures)
    play.state.farmers = list(opening.farmers)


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
