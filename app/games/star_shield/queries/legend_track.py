"""SS-18: what waits on the legend track."""

from enum import StrEnum
from typing import NamedTuple

from app.games.star_shield.data import legend_two as cards
from app.games.star_shield.data.board import LAST_LETTER, LEGEND_TRACK
from app.games.star_shield.data.star_cards import VARKUR_LETTER
from app.games.star_shield.state import LegendTwo, Public, SearchStage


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


def legend_two_level(public: Public) -> cards.Level:
    assert isinstance(public.legend, LegendTwo)
    return cards.EASY if public.legend.easy else cards.NORMAL
