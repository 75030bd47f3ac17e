"""SS-18: the Narrator, and what waits on the legend track."""

from enum import StrEnum
from typing import NamedTuple

from app.engine.play import Play
from app.engine.steps import Step
from app.games.star_shield.data.board import LAST_LETTER, LEGEND_TRACK
from app.games.star_shield.data.lessons import Lesson
from app.games.star_shield.data.star_cards import VARKUR_LETTER
from app.games.star_shield.rules import common, ending, legend_two, search, star_legend, wolves
from app.games.star_shield.state import LegendTwo, Public, SearchStage, State


class Marker(StrEnum):
    STAR = "star"
    RUNES = "runes"
    WOLVES = "wolves"
    VARKUR = "varkur"


class Marked(NamedTuple):
    letter: str
    marker: Marker


def markers(public: Public) -> list[Marked]:
    """All that is or was on the track, cards before markers."""
    legend = public.legend
    if isinstance(legend, LegendTwo):
        stars = [Marked(letter, Marker.STAR) for letter in "CGN"]
        return [*stars, Marked(legend.rune_letter, Marker.RUNES)]
    marked = [Marked(letter, Marker.STAR) for letter in ("CEGN" if legend.harder else "CGN")]
    if public.pack.letter:
        marked.append(Marked(public.pack.letter, Marker.WOLVES))
    if legend.stage in (SearchStage.SEEKING_CLUE, SearchStage.CLUE_KNOWN):
        marked.append(Marked(VARKUR_LETTER, Marker.VARKUR))
    return marked


def letters_left(public: Public) -> int:
    return LEGEND_TRACK.index(LAST_LETTER) - LEGEND_TRACK.index(public.narrator)


class AdvanceNarrator(Step[State], frozen=True):
    to_the_end: bool = False

    def run(self, play: Play[State]) -> None:
        state = play.state
        following = LEGEND_TRACK[LEGEND_TRACK.index(state.narrator) + 1]
        state.narrator = LAST_LETTER if self.to_the_end else following
        play.tell("The Narrator moves to {letter}.", letter=state.narrator)
        common.teach(play, Lesson.NARRATOR)
        for letter, marker in markers(state):
            if letter == state.narrator and not play.result:
                _resolve(play, marker)


def _resolve(play: Play[State], marker: Marker) -> None:
    state = play.state
    match marker:
        case Marker.STAR if state.narrator == LAST_LETTER:
            ending.read_card_n(play)
        case Marker.STAR if state.star:
            star_legend.read_lettered_card(play, state.star)
        case Marker.STAR:
            legend_two.read_lettered_card(play)
        case Marker.RUNES:
            legend_two.read_rune_card(play)
        case Marker.WOLVES:
            wolves.arrive(play)
        case Marker.VARKUR:
            search.varkur_triumphs(play)
