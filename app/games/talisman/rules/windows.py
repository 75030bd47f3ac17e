"""TA-73 to TA-77: when play waits for Spells. Whether it waits depends on public state alone."""

from collections.abc import Iterable, Iterator

from app.engine.decisions import GroupDecision, Nothing
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.stakes import Lull
from app.engine.steps import Pause, Step
from app.games.talisman.data.windows import Window
from app.games.talisman.queries import dangers, reactions
from app.games.talisman.rules import casting, interruptions
from app.games.talisman.state import State
from app.text.messages import Message, say

_A_MOMENT = say("A moment for Spells. Cast one, or let it be.")
_WAITS_FOR_AN_ANSWER = say("Play waits for an answer. Step in, or let it be.")


class Open(Step[State], frozen=True):
    window: Window
    news: Message
    concerned: tuple[Seat, ...] = ()
    lives: int = 0

    def run(self, play: Play[State]) -> None:
        play.state.passed = []
        if self.window is not Window.RESPONSE:
            play.state.preserved = False
        serial = play.state.next_serial()
        play.then(Waiting(self.window, self.news, self.concerned, serial, self.lives))


class Waiting(GroupDecision[State], Lull[State], frozen=True):
    """A window for Spells. At a live table it runs out, unless someone concerned may answer."""

    window: Window
    news: Message
    concerned: tuple[Seat, ...]
    serial: int
    lives: int = 0
    """Those that the concerned character is about to lose."""

    def yet_to_answer(self, state: State) -> tuple[Seat, ...]:
        return tuple(self._reacting(state, range(len(state.characters))))

    def foregone(self, state: State) -> Step[State] | None:
        first = next(self._reacting(state, range(len(state.characters))), None)
        return Nothing() if first is None else None

    def _reacting(self, state: State, seats: Iterable[Seat]) -> Iterator[Seat]:
        if self._settled(state):
            return
        about_to_move = state.active if self.window is Window.ANY_START else None
        for seat in seats:
            asked = seat != about_to_move and seat not in state.passed
            if asked and self._may_answer(state, seat):
                yield seat

    def _may_answer(self, state: State, seat: Seat) -> bool:
        if reactions.may_react(state, seat, self.window):
            return True
        # Healing can wait until after any loss but a deadly one.
        losers = (state.characters[loser] for loser in self.concerned if self.lives)
        dying = (loser for loser in losers if loser.life <= self.lives)
        return any(reactions.may_cure(state, state.characters[seat], each) for each in dying)

    def _settled(self, state: State) -> bool:
        if self.window is Window.RESPONSE:
            return state.castings[-1].cancelled
        return state.turn.over if self.window is Window.ANY_START else state.preserved

    def pause(self, state: State) -> Pause | None:
        if list(self._reacting(state, self.concerned)):
            return None
        return Pause(state.rules.reaction_pause, Nothing())

    def is_safe(self, state: State) -> bool:
        return self.window is Window.ANY_START and not dangers.time_may_run_out(state)

    def presumed(self, state: State) -> Step[State]:
        return Nothing()

    def prompt(self, state: State) -> Prompt:
        advice = _A_MOMENT if self.pause(state) else _WAITS_FOR_AN_ANSWER
        return Prompt(self.news, advice, say("Someone may cast a Spell."))

    def offers(self, state: State) -> Iterator[Offer]:
        awaited = self.waits_for(state)
        ways = list(self._ways_to_step_in(state, awaited))
        for seat in awaited:
            fits = any(way.seat == seat for way in ways)
            yield Offer(
                seat,
                say("Let it be"),
                Pass(seat, self.serial),
                ask_again=True,
                if_all_agree=Nothing(),
                likeliest=not fits,
                about=None if fits else say("No Spell of yours fits"),
            )
        yield from ways

    def _ways_to_step_in(self, state: State, awaited: tuple[Seat, ...]) -> Iterator[Offer]:
        for character in state.living:
            if character.seat in awaited:
                yield from casting.offers(state, character.seat, (self.window,), ask_again=True)
        if self.window is Window.ANY_START:
            yield from interruptions.before_a_turn(state)
        else:
            yield from interruptions.at_any_time(state)


class Pass(Step[State], frozen=True):
    seat: Seat
    serial: int

    def run(self, play: Play[State]) -> None:
        play.state.passed.append(self.seat)
