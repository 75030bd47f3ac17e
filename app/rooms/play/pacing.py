"""How long bots leave a move on show, in multiples of the server's bot pace."""

from collections.abc import Sequence

from app.engine.log import Entry, Showcase, Tumble, visible
from app.engine.match import AnyMatch
from app.engine.seats import Seat

OUTCOME_PACES = 2.5
"""For the totals to add up on the stage, and the verdict to be read."""


def paces_after(match: AnyMatch, entries: Sequence[Entry], people: frozenset[Seat]) -> float:
    """Long enough to follow the move that led here, or to take it back."""
    cues = [cue for entry in entries for cue in entry.cues]
    paces = 1 + sum(1.0 if isinstance(cue, Showcase) else 0.3 for cue in cues)
    has_rolled = any(isinstance(cue, Tumble) for cue in cues)
    if has_rolled and match.game.display.stages_dice(match.public_view):
        paces += OUTCOME_PACES
    lessons = sum(entry.lesson for entry in visible(entries, people))
    paces += 0.5 * max(len(entries) - 2, 0) + 2 * lessons
    undo = match.position.undo
    if undo and undo.seat in people:
        paces += 1
    return paces
