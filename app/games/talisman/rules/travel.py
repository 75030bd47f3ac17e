"""TA-16, TA-18, TA-20: getting somewhere, by any means."""

from collections.abc import Iterator

from app.engine.graph import Route
from app.engine.log import Travel
from app.engine.offers import Offer, Target
from app.engine.play import Play
from app.games.talisman.data.board import (
    CROWN,
    TRIALS,
    place,
)
from app.games.talisman.data.terms import Power, Reach
from app.games.talisman.queries import moves, powers
from app.games.talisman.rules import common, crown, possessions, quests
from app.games.talisman.state import Phase, State, Visit
from app.games.talisman.state.pieces import Character, Trial
from app.text.messages import Message, say


def relocate(play: Play[State], character: Character, route: Route) -> Travel:
    """Moves the figure, and lets go of all that tied it to its old space."""
    character.space = route[-1]
    character.offer, character.enslaved = None, False
    character.trial = Trial() if character.space in TRIALS else None
    if character.seat == play.state.active:
        play.state.turn.offer = None
    return Travel(character.piece, route if len(route) > 1 else route * 2)


def land(play: Play[State], character: Character) -> None:
    """TA-26: only the active character encounters anything, and only while their turn lasts."""
    state, turn = play.state, play.state.turn
    if character.seat == state.active and not turn.over:
        turn.phase, turn.visit = Phase.VISITING, Visit()
    else:
        quests.note_landing(character)
    if character.space == CROWN:
        crown.reach(play, character)


def teleport(play: Play[State], character: Character, space: str) -> None:
    if powers.is_barred(play.state, space) and space != character.space:
        play.tell(
            "A Barrier keeps {player} from {space}.", player=character.player, space=place(space)
        )
        return
    leap = relocate(play, character, (character.space, space))
    character.turning_back = False
    play.tell("{player} is carried to {space}.", leap, player=character.player, space=place(space))
    land(play, character)


def cross_river(play: Play[State], character: Character) -> None:
    for card in powers.cards_with(play.state, character, Power.LEFT_AT_RIVER):
        possessions.discard(play.state, card)
        play.tell("The {card} will not cross the water, and is gone.", card=card.term)


class ChooseTeleport(common.Question, frozen=True):
    reach: Reach

    def title(self, state: State) -> Message:
        return say("Where to, {player}?", player=self.who(state).player)

    def advice(self, state: State) -> Message:
        return say("Tap a lit space to see what is there, and again to go.")

    def choices(self, state: State) -> Iterator[Offer]:
        by_water = self.reach in (Reach.FERRY, Reach.ACROSS)
        for space in moves.within(state, self.who(state), self.reach):
            label = say("Go to {space}", space=place(space))
            yield Offer(self.seat, label, Leap(self.seat, space, by_water), target=Target(space))


class Leap(common.SeatStep, frozen=True):
    space: str
    by_water: bool = False

    def apply(self, play: Play[State], character: Character) -> None:
        teleport(play, character, self.space)
        if self.by_water:
            cross_river(play, character)
