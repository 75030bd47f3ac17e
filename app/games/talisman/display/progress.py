"""The game as a whole: its opening, its round and goal, and the stocks."""

from collections.abc import Iterator

from msgspec import Struct

from app.engine.drawing import Region
from app.engine.parts import part
from app.games.talisman.data.cards import PURCHASES, TALISMAN_CARD
from app.games.talisman.display import faces
from app.games.talisman.display.faces import Face
from app.games.talisman.state import Phase
from app.games.talisman.view import View


class Opening(Struct, frozen=True):
    sudden_death: bool
    own: Face | None
    """The viewer's character, if they have just one."""


class Progress(Struct, frozen=True):
    round: int
    last_round: int
    sudden_death: bool
    death_is_final: bool


def _opening(view: View) -> Iterator[Region]:
    shown = None
    if _is_yet_to_start(view):
        held = [view.characters[seat] for seat in view.seats]
        own = faces.of_character(held[0].type_id) if len(held) == 1 and held[0].alive else None
        shown = Opening(view.rules.sudden_death, own)
    yield Region("opening", "opening", shown)


def _is_yet_to_start(view: View) -> bool:
    """Until the viewer's own first move, or a bot that starts would take the story away."""
    if view.round > 1:
        return False

    def place(seat: int) -> int:
        return (seat - view.first) % len(view.characters)

    own, active = min(map(place, view.seats), default=0), place(view.active)
    return active < own or (active == own and view.turn.phase is Phase.START)


def _progress(view: View) -> Iterator[Region]:
    rules = view.rules
    final = rules.bloodbath or (view.crown_reached and not rules.sudden_death)
    progress = Progress(view.round, rules.time_limit, rules.sudden_death, final)
    yield Region("progress", "progress", progress)


def _stocks(view: View) -> Iterator[Region]:
    """TA-2: they lie open."""
    stocks = ((faces.printed(ware), view.stock[ware]) for ware in (TALISMAN_CARD, *PURCHASES))
    yield Region("stocks", "stocks", tuple(stocks))


PARTS = (part(_opening), part(_progress), part(_stocks))
