"""GQ-36, GQ-37: the companions' powers, apart from passing a trial."""

from collections.abc import Iterator

from app.engine.decisions import Nothing
from app.engine.log import Showcase
from app.engine.offers import Menu, Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.grail_quest.data.counters import CLUES, COMPANIONS, COUNTERS, PARZIFAL
from app.games.grail_quest.data.terms import BOOK_SLOTS, any_skill_of, stones
from app.games.grail_quest.data.types import Companion, Power, Reward
from app.games.grail_quest.data.wording import power_text
from app.games.grail_quest.queries.powers import answers_riddle, completes_book, holder_of
from app.games.grail_quest.rules import bonuses, clues, common, rewards
from app.games.grail_quest.state import Assigned, Hero, State
from app.text.messages import Text, say

POWERS = Menu("powers", say("Powers"))
FIRST_CLUE = Menu("first-clue", say("First clue"))
SECOND_CLUE = Menu("second-clue", say("Second clue"))


def offers(state: State) -> Iterator[Offer]:
    for held in state.hero.companions:
        yield from _offers_of(state, COMPANIONS[held.counter])


def pressing(state: State) -> bool:
    """Whether to hold the turn open for a power: one that is new, or that opens an action here."""
    hero = state.hero
    for companion in (COMPANIONS[held.counter] for held in hero.companions):
        if companion.id == state.turn.recruited and any(_offers_of(state, companion)):
            return True
        if completes_book(hero, companion) and hero.space == state.site:
            return True
        if answers_riddle(state, companion):
            return True
    return False


def _offers_of(state: State, companion: Companion) -> Iterator[Offer]:
    hero, name = state.hero, companion.term
    # A power that is new or decisive gets a button. The others wait in a menu.
    decisive = completes_book(hero, companion) or answers_riddle(state, companion)
    shown = decisive or companion.id == state.turn.recruited

    def offer(label: Text, step: Step[State], menu_if_shown: Menu | None = None) -> Offer:
        menu = menu_if_shown if shown else POWERS
        return Offer(hero.seat, label, step, about=power_text(companion), menu=menu)

    match companion.power:
        case Power.GAIN_STONE:
            label = say("Ask {companion} for {stone}", companion=name, stone=stones(1))
            yield offer(label, GainStone(companion.id))
        case Power.BECOME_CLUE if len(hero.book) < BOOK_SLOTS:
            label = say("Put {companion} into your Grail Book", companion=name)
            yield offer(label, BookParzifal())
        case Power.SWAP_CLUES if sum(bool(other.book) for other in state.heroes) > 1:
            label = say("Have {companion} swap two clues", companion=name)
            yield offer(label, ChooseSwap(companion.id))
        case Power.REMOVE_COMPANION | Power.REMOVE_CLUE:
            menu = Menu(f"use-{companion.id}", say("Use {companion}", companion=companion.name))
            for rival in state.rivals:
                victims = rival.book if companion.power is Power.REMOVE_CLUE else rival.companions
                for held in victims:
                    label = say(
                        "Have {companion} take {counter} from {rival}",
                        companion=name,
                        counter=COUNTERS[held.counter].term,
                        rival=rival.player,
                    )
                    yield offer(label, Sabotage(companion.id, held.counter), menu)


def _call_on(play: Play[State], companion_id: str) -> None:
    hero, companion = play.state.hero, COMPANIONS[companion_id]
    common.retire(play.state, hero, companion.id)
    play.tell(
        "{companion} does {player} one last favour.",
        Showcase(companion.title, say("A parting favour")),
        companion=companion.term,
        player=hero.player,
    )


class GainStone(Step[State], frozen=True):
    companion: str

    def run(self, play: Play[State]) -> None:
        _call_on(play, self.companion)
        rewards.give(play, Reward(stones=1))


class BookParzifal(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        held = common.release(hero, PARZIFAL)
        play.tell(
            "{companion} enters the Grail Book of {player}, as a clue in {skill}.",
            companion=COMPANIONS[PARZIFAL].term,
            player=hero.player,
            skill=held.skill.term,
        )
        bonuses.write_in_book(play, held)


class Sabotage(Step[State], frozen=True):
    """Merlin takes a companion, and Mordred a clue."""

    companion: str
    victim: str

    def run(self, play: Play[State]) -> None:
        rival = holder_of(play.state, self.victim)
        _call_on(play, self.companion)
        if COMPANIONS[self.companion].power is Power.REMOVE_CLUE:
            clues.lose(play, rival, self.victim)
            return
        common.retire(play.state, rival, self.victim)
        play.tell(
            "{companion} vanishes from the side of {player}, and leaves the game.",
            companion=COMPANIONS[self.victim].term,
            player=rival.player,
        )


class ChooseSwap(ActiveDecision[State], frozen=True):
    companion: str
    first: str = ""

    def prompt(self, state: State) -> Prompt:
        companion = COMPANIONS[self.companion].term
        if self.first:
            advice = say("Choose the second, from another Book.")
        else:
            advice = say("Choose one from any Book.")
        return Prompt(
            say("{companion} swaps two clues", companion=companion),
            advice,
            say(
                "{player} is choosing two clues for {companion} to swap.",
                player=state.hero.player,
                companion=companion,
            ),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        menu = SECOND_CLUE if self.first else FIRST_CLUE
        for holder in state.heroes:
            if not self.first or holder is not holder_of(state, self.first):
                for held in holder.book:
                    yield self._clue_offer(state.active, holder, held, menu)
        back = ChooseSwap(self.companion) if self.first else Nothing()
        yield Offer(state.active, say("Back"), back, menu=menu, unfolded=True)

    def _clue_offer(self, seat: Seat, holder: Hero, held: Assigned, menu: Menu) -> Offer:
        clue = COUNTERS[held.counter].term
        step: Step[State]
        if self.first:
            label = say("Swap it for {clue} from {holder}", clue=clue, holder=holder.player)
            step = SwapClues(self.companion, self.first, held.counter)
        else:
            label = say("Swap {clue} from {holder}", clue=clue, holder=holder.player)
            step = ChooseSwap(self.companion, held.counter)
        skills = CLUES[held.counter].bonus if held.counter in CLUES else (held.skill,)
        about = say(
            "Now {skill}. Its new holder gets {skills}.",
            skill=held.skill.term.name,
            skills=any_skill_of(skills),
        )
        return Offer(seat, label, step, about=about, menu=menu, unfolded=True)


class SwapClues(Step[State], frozen=True):
    companion: str
    one: str
    other: str

    def run(self, play: Play[State]) -> None:
        state = play.state
        _call_on(play, self.companion)
        giver, taker = holder_of(state, self.one), holder_of(state, self.other)
        here = [held.counter for held in giver.book].index(self.one)
        there = [held.counter for held in taker.book].index(self.other)
        giver.book[here], taker.book[there] = taker.book[there], giver.book[here]
        play.tell(
            "{giver} gives {one} to {taker}, and gets {other}.",
            giver=giver.player,
            taker=taker.player,
            one=COUNTERS[self.one].term,
            other=COUNTERS[self.other].term,
        )
        received = sorted([(giver.seat, self.other), (taker.seat, self.one)])
        # Parzifal keeps his colour.
        play.then(*(bonuses.ChooseBonus(seat, clue) for seat, clue in received if clue in CLUES))
