"""The dice."""

from collections.abc import Iterator

from msgspec import Struct

from app.engine.drawing import Region
from app.games.cauldron_quest.data.components import ACTOR_FACES, CHARMS, MAGIC, MAGIC_FACE
from app.games.cauldron_quest.view import View
from app.text.messages import Term, Text, Verbatim

UNROLLED = Term(Verbatim("?"))


class ShownCharm(Struct, frozen=True):
    term: Term
    needs: Text
    dice: tuple[int, ...]


def dice_regions(view: View) -> Iterator[Region]:
    if view.attempt:
        card = CHARMS[view.attempt.charm]
        yield Region("dice", "magic_dice", ShownCharm(card.term, card.needs, view.attempt.dice))
    elif view.action_dice:
        actor, action = view.action_dice.actor, view.action_dice.action
        faces = (ACTOR_FACES[actor], MAGIC_FACE if action == MAGIC else Term(action))
        yield Region("dice", "action_dice", faces)
    else:
        yield Region("dice", "action_dice", (UNROLLED, UNROLLED))
