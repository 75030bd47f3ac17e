"""How the quest stands, and its opening."""

from collections.abc import Iterator

from msgspec import Struct

from app.engine.drawing import Region
from app.engine.parts import part
from app.games.grail_quest.data.board import name_of, place
from app.games.grail_quest.data.counters import COUNTERS
from app.games.grail_quest.state import Stage
from app.games.grail_quest.view import View
from app.text.messages import Text


class Round(Struct, frozen=True):
    number: int
    last: int | None
    in_bag: int
    waiting: tuple[Text, ...]
    """GQ-12: the counters whose home is still face down."""


class Site(Struct, frozen=True):
    name: Text
    in_a_sentence: Text
    on_map: bool


class Opening(Struct, frozen=True):
    site: Text
    last_round: int | None


def _quest(view: View) -> Iterator[Region]:
    waiting = tuple(COUNTERS[counter].term.name for counter in view.waiting)
    calendar = Round(view.round, view.last_round, view.bag, waiting)
    yield Region("round-number", "round_number", calendar)
    yield Region("deadline", "deadline", calendar if view.last_round else None)
    site = Site(name_of(view.site), place(view.site).name, view.on_map(view.site))
    yield Region("site", "site", site)


def _opening(view: View) -> Iterator[Region]:
    story = Opening(place(view.site).name, view.last_round) if _is_yet_to_move(view) else None
    yield Region("start-card", "opening", story)


def _is_yet_to_move(view: View) -> bool:
    """The opening lies open for each seat until its first step, however quick the bots are."""
    if view.round > 1:
        return False
    count = len(view.heroes)
    own_turn = min(((seat - view.first) % count for seat in view.seats), default=0)
    this_turn = (view.active - view.first) % count
    has_set_out = view.turn.steps > 0 or view.turn.stage is not Stage.MOVE
    return this_turn + has_set_out <= own_turn


PARTS = (part(_quest), part(_opening))
