"""ST-2 to ST-4: a turn."""

from collections.abc import Iterator

from app.engine.log import Travel
from app.engine.offers import Offer, Prompt, Target
from app.engine.play import Play, Result
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.stepping_stones.data.river import DIE, FAR_BANK, NEAR_BANK, PLACES
from app.games.stepping_stones.queries.hops import landings
from app.games.stepping_stones.state import State
from app.text.messages import Player, say


class ChooseAction(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        player = Player(state.active)
        return Prompt(
            say("Your turn, {player}", player=player),
            say("Be the first on the far bank."),
            say("{player} is eyeing the river.", player=player),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(state.active, say("Roll"), Roll(), likeliest=True)
        if state.active not in state.warned:
            yield Offer(
                state.active, say("Prod the stones"), Prod(), about=say("It takes your turn")
            )


class Prod(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        state.warned.append(state.active)
        play.tell("{player} prods the stones.", player=Player(state.active))
        play.whisper([state.active], "You find that {stone} is loose.", stone=PLACES[state.loose])
        play.then(EndTurn())


class Roll(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        reach = play.roll("hop die", DIE)
        play.tell("{player} rolls {reach}.", player=Player(play.state.active), reach=reach)
        play.then(ChooseHop(reach))


class ChooseHop(ActiveDecision[State], frozen=True):
    reach: int

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("Hop up to {reach}", reach=self.reach),
            say("Tap where to land."),
            say("{player} is about to hop.", player=Player(state.active)),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        for to in landings(state, self.reach):
            label = say("Hop to {place}", place=PLACES[to])
            yield Offer(state.active, label, Hop(to), target=Target(str(to)))


class Hop(Step[State], frozen=True):
    to: int

    def run(self, play: Play[State]) -> None:
        state, player = play.state, Player(play.state.active)
        hop = Travel(f"runner-{state.active}", (str(state.runners[state.active]), str(self.to)))
        state.runners[state.active] = self.to
        play.tell("{player} hops to {place}.", hop, player=player, place=PLACES[self.to])
        # A stone that holds is news too, so no hop can be taken back.
        play.reveal()
        if self.to == state.loose:
            state.runners[state.active] = NEAR_BANK
            state.warned = list(range(len(state.runners)))
            play.tell("Splash! {player} swims back.", player=player)
        if self.to == FAR_BANK:
            play.end(Result((state.active,), say("Across!"), say("{player} wins.", player=player)))
        else:
            play.then(EndTurn())


class EndTurn(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        state.active = (state.active + 1) % len(state.runners)
        play.then(ChooseAction())
