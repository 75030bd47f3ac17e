"""What the decisions of this game share."""

from collections.abc import Iterable

from app.engine.decisions import Nothing, SeatDecision
from app.engine.offers import Offer, Prompt, Prospect
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import only_step
from app.games.talisman import rules
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Character
from app.text.messages import Message, Player, Value, say

SPELLS_MENU, CARDS_MENU = "Spells", "Cards"


class SeatStep(Step[State], frozen=True):
    """Something that happens to one character, unless they have died meanwhile."""

    seat: Seat

    def run(self, play: Play[State]) -> None:
        character = play.state.characters[self.seat]
        if character.alive:
            self.apply(play, character)

    def apply(self, play: Play[State], character: Character) -> None:
        raise NotImplementedError


class Ask(SeatDecision[State], frozen=True):
    """With one choice or none, it is not asked."""

    def title(self, state: State) -> Message:
        raise NotImplementedError

    def advice(self, state: State) -> Message:
        return say("Your choice, {player}.", player=Player(self.seat))

    def prospects(self, state: State) -> Iterable[Prospect]:
        return ()

    def choices(self, state: State) -> Iterable[Offer]:
        raise NotImplementedError

    def who(self, state: State) -> Character:
        return state.characters[self.seat]

    def offer(self, wording: str, step: Step[State], /, **values: Value) -> Offer:
        return Offer(self.seat, say(wording, **values), step)

    def prompt(self, state: State) -> Prompt:
        title = self.title(state)
        # The others read it as a sentence.
        news = title if title.wording.endswith("?") else Message(f"{title.wording}.", title.values)
        return Prompt(title, self.advice(state), news, tuple(self.prospects(state)))

    def offers(self, state: State) -> Iterable[Offer]:
        yield from self.choices(state)
        yield from self.beside(state)

    def beside(self, state: State) -> Iterable[Offer]:
        """What anyone may do meanwhile."""
        return rules.interruptions.at_any_time(state)

    def foregone(self, state: State) -> Step[State] | None:
        return only_step(self.choices(state), Nothing())


class AlwaysAsk(Ask, frozen=True):
    """For a player's own roll, and for choices among secrets, whose number must not show."""

    def foregone(self, state: State) -> Step[State] | None:
        return None
