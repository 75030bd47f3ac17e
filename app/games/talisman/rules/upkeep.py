"""What must hold before play goes on: TA-1, TA-32, TA-34, TA-44, TA-63."""

from app.engine.play import Play
from app.engine.steps import Step
from app.games.talisman import powers
from app.games.talisman.data.terms import Power
from app.games.talisman.pieces import Character
from app.games.talisman.rules import crown, hand, holding, quests
from app.games.talisman.state import State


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
            return holding.Drop(seat, card.id)
        if Power.GENIE in printed.traits.powers and not state.genie:
            return holding.Discard(seat, card.id)
    if powers.is_overloaded(state, character):
        return holding.DropExcess(seat)
    if held and not character.toad and held > powers.spell_limit(state, character):
        return hand.ChooseDiscard(seat, "Your Craft is too low to hold so many.")
    if (
        not held
        and powers.has(state, character, Power.KEEP_SPELL)
        and hand.room_for(state, character)
    ):
        return hand.DrawSpell(seat)
    return None if state.fight else quests.due(state, character)
