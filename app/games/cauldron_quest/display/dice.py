"""The action dice in the tray, and a try for a charm on the stage."""

from collections.abc import Iterator

from msgspec import Struct

from app.engine.drawing import Region
from app.engine.odds import D6
from app.games.cauldron_quest.data.components import (
    ACTOR_FACES,
    CHARM_ROLLS,
    CHARMS,
    MAGIC,
    MAGIC_DICE,
    MAGIC_FACE,
    SUPER_POWER_TOTAL,
    Charm,
)
from app.games.cauldron_quest.state import Attempt
from app.games.cauldron_quest.view import View
from app.text.messages import Term, Text, Verbatim

UNROLLED = Term(Verbatim("?"))


class ShownCharm(Struct, frozen=True):
    term: Term
    needs: Text
    wanted_faces: tuple[int, ...]
    wanted_total: int | None
    dice: tuple[int, ...]
    rolls_left: int
    works: bool


def _shown_charm(attempt: Attempt) -> ShownCharm:
    card = CHARMS[attempt.charm]
    adds_up = attempt.charm is Charm.SUPER_POWER
    return ShownCharm(
        card.term,
        card.needs,
        () if adds_up else tuple(face for face in D6 if card.goal((face,) * MAGIC_DICE)),
        SUPER_POWER_TOTAL if adds_up else None,
        attempt.dice,
        CHARM_ROLLS - attempt.rolls,
        card.goal(attempt.dice),
    )


def charm_regions(view: View) -> Iterator[Region]:
    yield Region("charm", "charm", _shown_charm(view.attempt) if view.attempt else None)


def tray_regions(view: View) -> Iterator[Region]:
    faces = (UNROLLED, UNROLLED)
    if dice := view.action_dice:
        faces = (ACTOR_FACES[dice.actor], MAGIC_FACE if dice.action == MAGIC else Term(dice.action))
    yield Region("dice", "action_dice", faces)
