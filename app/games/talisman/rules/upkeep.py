"""What must hold before play goes on: TA-1, TA-32, TA-34, TA-44, TA-63."""

from app.engine.play import Play
from app.engine.steps import Step
from app.games.talisman.data.terms import Power
from app.games.talisman.queries import assets, powers
from app.games.talisman.rules import crown, hand, possessions, quests
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Character
from app.text.messages import say


class Settle(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        crown.check_last_standing(play)
        steps = (_owed(play.state, character) for character in play.state.living)
        if (
            not play.result
            and (step := next((step for step in steps if step is not None), None)) is not None
        ):
            play.then(step, self)


def _owed(state: State, character: Character) -> Step[State] | None:
    seat, held = character.seat, len(state.hands[character.seat])
    for card in character.cards:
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
    return None if state.fight else quests.due(state, character)
