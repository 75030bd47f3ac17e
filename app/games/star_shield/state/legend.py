"""The legend that is played, and what its cards have set going."""

from enum import StrEnum

from msgspec import Struct

from app.engine.seats import Seat
from app.games.star_shield.data.board import Space
from app.games.star_shield.data.star_cards import Search
from app.games.star_shield.data.tasks import Task
from app.games.star_shield.data.threats import ThreatKind


class SearchStage(StrEnum):
    NOT_BEGUN = "not-begun"
    SEEKING_CLUE = "seeking-clue"
    CLUE_KNOWN = "clue-known"
    FOUND = "found"
    VARKUR_WON = "varkur-won"


class LegendTwo(Struct, tag=True):
    easy: bool
    rune_letter: str = ""


class StarLegend(Struct, tag=True):
    opening: int
    task: Task
    fixed_threat: ThreatKind | None
    harder: bool
    """Card E is in the deck."""
    gentle: bool = False
    task_done: bool = False
    delivered: int = 0
    fever: list[Space] = []
    search: Search | None = None
    stage: SearchStage = SearchStage.NOT_BEGUN


class Unshared(Struct):
    """What the group has yet to share out before the first turn."""

    strength: int = 0
    gold: int = 0
    wineskins: int = 0
    gifts: int = 0


class Omen(Struct):
    """Event 16: who saw a card, and whether it is the next to be drawn."""

    seat: Seat
    on_top: bool = True
