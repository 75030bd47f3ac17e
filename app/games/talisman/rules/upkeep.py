"""What must hold before play goes on: TA-1, TA-32, TA-34, TA-44, TA-63."""

from app.engine.play import Play
from app.engine.steps import Step
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.terms import Power
from app.games.talisman.queries import assets, powers
from app.games.talisman.rules import crown, hand, possessions, quests
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Character
from app.text.messages import say

_MAY_HAVE_TO_GO = frozenset(
    key for key, card in CARDS.items() if card.barred or Power.GENIE in card.traits.powers
)


class Settle(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        crown.check_last_standing(play)
        if play.result:
            return
        for character in play.state.living:
            if (step := _owed(play.state, character)) is not None:
                play.then(step, self)
                return


def _owed(state: State, character: Character) -> Step[State] | None:
    seat, held = character.seat, len(state.hands[character.seat])
    for card in character.cards:
        if card.type_id not in _MAY_HAVE_TO_GO:
            continue
        printed = card.type
        if printed.barred is character.alignment:
            return possessions.Drop(seat, card.id)
        if Power.GENIE in printed.traits.powers and not state.genie:
            return possessions.Discard(seat, card.id)
    if powers.is_overloaded(state, character):
        return possessions.DropExcess(seat)
    if held and not character.toad and held > powers.spell_limit(state, character):
        return hand.ChooseDiscard(seat, say("Your Craft is too low to hold so many."))
    if (
        not held
        and powers.has(state, character, Power.KEEP_SPELL)
        and assets.spell_room(state, character)
    ):
        return hand.DrawSpell(seat)
    return quests.due(state, character) if character.quest and not state.fight else None
