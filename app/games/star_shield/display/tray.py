"""The dice on show."""

from collections.abc import Sequence

from msgspec import Struct

from app.games.star_shield.data.creatures import DieKind
from app.games.star_shield.state import Die
from app.games.star_shield.view import View


class ShownDie(Struct, frozen=True):
    number: int
    kind: DieKind
    face: int
    turned: bool
    counts: bool


def loose_dice(view: View) -> tuple[ShownDie, ...]:
    """Those that were rolled outside a battle."""
    return () if view.round else shown(view, view.tray, view.tray)


def shown(view: View, dice: Sequence[Die], counting: Sequence[Die]) -> tuple[ShownDie, ...]:
    # By identity, since two dice that show the same face are equal.
    return tuple(
        ShownDie(number, die.kind, die.face, die.turned, any(die is each for each in counting))
        for number, die in enumerate(view.tray)
        if any(die is each for each in dice)
    )
