"""SS-18: the Narrator, and what waits on the legend track."""

from app.engine.play import Play
from app.engine.steps import Step
from app.games.star_shield.data.board import LAST_LETTER, LEGEND_TRACK
from app.games.star_shield.data.lessons import Lesson
from app.games.star_shield.queries import legend_track
from app.games.star_shield.rules import (
    ending,
    legend_two,
    lessons,
    search,
    star_legend,
    wolves,
)
from app.games.star_shield.state import State
from app.text.messages import Verbatim


class AdvanceNarrator(Step[State], frozen=True):
    to_the_end: bool = False

    def run(self, play: Play[State]) -> None:
        state = play.state
        following = LEGEND_TRACK[LEGEND_TRACK.index(state.narrator) + 1]
        state.narrator = LAST_LETTER if self.to_the_end else following
        play.tell("The Narrator moves to {letter}.", letter=Verbatim(state.narrator))
        lessons.teach(play, Lesson.NARRATOR)
        for letter, marker in legend_track.markers(state):
            if letter == state.narrator and not play.result:
                _resolve(play, marker)


def _resolve(play: Play[State], marker: legend_track.Marker) -> None:
    state = play.state
    match marker:
        case legend_track.Marker.STAR if state.narrator == LAST_LETTER:
            ending.read_card_n(play)
        case legend_track.Marker.STAR if state.star:
            star_legend.read_lettered_card(play, state.star)
        case legend_track.Marker.STAR:
            legend_two.read_lettered_card(play)
        case legend_track.Marker.RUNES:
            legend_two.read_rune_card(play)
        case legend_track.Marker.WOLVES:
            wolves.arrive(play)
        case legend_track.Marker.VARKUR:
            search.varkur_triumphs(play)
