"""TA-73 to TA-77: when play waits for Spells. Whether it waits depends on public state alone."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from app.engine.decisions import GroupDecision, Nothing
from app.engine.offers import Offer, Prompt
from app.engine.phrases import Phrase, Player, Seat, say
from app.engine.play import Play
from app.engine.steps import Pause, Step
from app.games.talisman.data.spells import SPELLS, Spell, Window, spell_deck
from app.games.talisman.rules import asking, belongings, casting
from app.games.talisman.state import State

PASSES_BY_ITSELF = "A moment for Spells. Play goes on by itself."


@cache
def _fitting(window: Window, with_reaper: bool) -> Counter[Spell]:
    """The deck's Spells that may be cast in this window, with their copies."""
    return Counter(spell for spell in spell_deck(with_reaper) if window in SPELLS[spell].windows)


def _unaccounted(state: State, window: Window) -> Iterator[Spell]:
    seen = [
        *state.spell_discards,
        *[lasting.spell for lasting in state.lasting],
        *[cast.spell for cast in state.castings],
    ]
    for spell, copies in _fitting(window, state.rules.reaper_cards).items():
        if seen.count(spell) < copies:
            yield spell


def may_react(state: State, seat: Seat, window: Window) -> bool:
    """TA-74: as far as the others can tell."""
    character = state.characters[seat]
    if character.never_ask or not casting.held(state, character):
        return False
    return casting.can_cast(state, character) and any(
        casting.targets(state, character, spell) for spell in _unaccounted(state, window)
    )


class Open(Step[State], frozen=True):
    window: Window
    news: Phrase
    concerned: tuple[Seat, ...] = ()

    def run(self, play: Play[State]) -> None:
        play.state.passed = []
        if self.window is not Window.RESPONSE:
            play.state.preserved = False
        play.then(Waiting(self.window, self.news, self.concerned, play.state.next_serial()))


class Waiting(GroupDecision[State], frozen=True):
    """Silence is a pass, so nobody has to click. Only those whom it concerns are waited for."""

    window: Window
    news: Phrase
    concerned: tuple[Seat, ...]
    serial: int

    def yet_to_answer(self, state: State) -> tuple[Seat, ...]:
        return tuple(self._reacting(state, range(len(state.characters))))

    def _reacting(self, state: State, seats: Iterable[Seat]) -> Iterator[Seat]:
        if self._settled(state):
            return
        about_to_move = state.active if self.window is Window.ANY_START else None
        for seat in seats:
            asked = seat != about_to_move and seat not in state.passed
            if asked and may_react(state, seat, self.window):
                yield seat

    def _settled(self, state: State) -> bool:
        if self.window is Window.RESPONSE:
            return state.castings[-1].cancelled
        return state.turn.over if self.window is Window.ANY_START else state.preserved

    def pause(self, state: State) -> Pause | None:
        if list(self._reacting(state, self.concerned)):
            return None
        return Pause(state.rules.reaction_pause, Nothing())

    def prompt(self, state: State) -> Prompt:
        advice = PASSES_BY_ITSELF if self.pause(state) else "Some Spells could answer this."
        return Prompt(self.news, say(advice), say("Someone may cast a Spell."))

    def answers(self, state: State, seat: Seat) -> Iterator[Offer]:
        casts = list(casting.offers(state, seat, (self.window,), ask_again=True))
        about = "Or open Spells: one of yours fits" if casts else "No Spell of yours fits"
        step = Pass(seat, self.serial)
        yield Offer(seat, say("Let it be"), step, ask_again=True, likeliest=True, about=about)
        yield from casts
        yield Offer(
            seat,
            say("Stop waiting for my Spells"),
            SetNeverAsk(seat, True),
            ask_again=True,
            about="No more pauses like this one. You can still cast when the table asks you.",
            menu=asking.SPELLS_MENU,
        )


class Pass(Step[State], frozen=True):
    seat: Seat
    serial: int

    def run(self, play: Play[State]) -> None:
        play.state.passed.append(self.seat)


class SetNeverAsk(Step[State], frozen=True):
    seat: Seat
    never: bool

    def run(self, play: Play[State]) -> None:
        play.state.characters[self.seat].never_ask = self.never
        wording = (
            "Play no longer waits for Spells from {player}."
            if self.never
            else "Play waits for Spells from {player} again."
        )
        play.tell(wording, player=Player(self.seat))


def checkpoint_offers(state: State, seat: Seat, own_windows: tuple[Window, ...]) -> Iterator[Offer]:
    """TA-73: what everyone may do while this seat is asked."""
    shared = tuple(window for window in own_windows if window is Window.ANY_START)
    for character in state.living:
        is_asked = character.seat == seat
        yield from casting.offers(
            state, character.seat, (*(own_windows if is_asked else shared), Window.ANY)
        )
        yield from belongings.offers(state, character, is_asked)
        if is_asked and character.never_ask:
            yield Offer(
                seat,
                say("Wait for my Spells again"),
                SetNeverAsk(seat, False),
                menu=asking.SPELLS_MENU,
            )
