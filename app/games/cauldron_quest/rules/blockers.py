"""CQ-18 to CQ-23: Path Blockers and the Spell Breaker."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from app.engine.log import Showcase
from app.engine.offers import MORE, Menu, Offer, Prompt, Target
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.cauldron_quest.data.board import PATHS, open_ways
from app.games.cauldron_quest.data.components import BLOCKER_ICON, SPELL_BREAKER, WIZARD
from app.games.cauldron_quest.rules import ending, wizard
from app.games.cauldron_quest.state import State, blocker_spot
from app.text.messages import Player, Text, all_of, plural, say, sentences

BREAKER_MENU = Menu("spell-breaker", SPELL_BREAKER.name)


def spell_breaker_offers(state: State) -> Iterator[Offer]:
    """CQ-22: any seat, whenever the game waits."""
    return _breaks(state, menu=BREAKER_MENU)


def _breaks(state: State, menu: Menu | None) -> Iterator[Offer]:
    if not state.can_break_spell:
        return
    uses = {letter: _use_of_opening(state, letter) for letter in sorted(state.blocked)}
    for seat in range(state.seats):
        for letter, use in uses.items():
            yield _break_offer(seat, letter, use, menu)


def _use_of_opening(state: State, letter: str) -> Text:
    now, opened = state.ways, open_ways(frozenset(state.blocked) - {letter})
    helped = [
        bottle.term.name
        for bottle in state.in_play
        if not state.is_decoy(bottle) and opened[bottle.space] < now[bottle.space]
    ]
    if helped:
        return say("A shorter way for {bottles}.", bottles=all_of(helped))
    return say("It helps no ingredient now.")


@lru_cache(maxsize=1024)
def _break_offer(seat: Seat, letter: str, use: Text, menu: Menu | None) -> Offer:
    return Offer(
        seat,
        say("Open the {path}", path=PATHS[letter].term),
        BreakSpell(seat, letter),
        ask_again=True,
        target=Target(blocker_spot(letter)),
        about=sentences(use, say("Works only once.")),
        menu=menu,
    )


class BreakSpell(Step[State], frozen=True):
    """CQ-21."""

    seat: Seat
    path: str

    def run(self, play: Play[State]) -> None:
        play.state.spell_breaker = False
        play.state.blocked.remove(self.path)
        path = PATHS[self.path]
        play.tell(
            "{player} uses the {breaker} to open the {path}.",
            Showcase(SPELL_BREAKER, say("The {path} is open again", path=path.term.name)),
            player=Player(self.seat),
            breaker=SPELL_BREAKER,
            path=path.term,
        )


class LastChance(ActiveDecision[State], frozen=True):
    """CQ-23: before the sixth blocker is drawn, the Spell Breaker may still be used."""

    def foregone(self, state: State) -> Step[State] | None:
        return None if state.on_last_path and state.spell_breaker else BlockPath()

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("Last chance, {player}!", player=state.player),
            say(
                "Six blockers end the game. Tap one to use the Spell Breaker. "
                "The Wizard then blocks one of two paths."
            ),
            say("The sixth blocker is coming! Anyone may tap a blocker to use the Spell Breaker."),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        yield from _breaks(state, menu=None)
        yield Offer(state.active, say("Give up"), BlockPath(), menu=MORE)


class BlockPath(Step[State], frozen=True):
    """CQ-18, CQ-19."""

    def run(self, play: Play[State]) -> None:
        state = play.state
        pile = [letter for letter in PATHS if letter not in state.blocked]
        path = PATHS[play.draw("blockers", pile)]
        state.blocked.append(path.letter)
        play.tell(
            "The {wizard} blocks the {path}.",
            Showcase(replace(path.term, icon=BLOCKER_ICON), _blocked_caption(still_open=len(pile))),
            wizard=WIZARD,
            path=path.term,
        )
        wizard.send_back(play, path.blocker_space)
        if state.spell_breaker and len(state.blocked) == 1:
            play.tell("Once in the game, the {breaker} can open a path.", breaker=SPELL_BREAKER)
        play.then(ending.CheckPaths())


def _blocked_caption(still_open: int) -> Text:
    if still_open:
        return plural("Blocked! Only one path is left", "Blocked! {n} paths left", still_open)
    return say("Blocked! That was the last one")
