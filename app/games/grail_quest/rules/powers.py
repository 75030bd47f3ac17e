"""GQ-36, GQ-37: the companions' powers, apart from passing a trial."""

from collections.abc import Iterator

from app.engine.decisions import Nothing
from app.engine.log import Showcase
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.grail_quest.data.counters import CLUES, COMPANIONS, COUNTERS, PARZIFAL
from app.games.grail_quest.data.terms import BOOK_SLOTS, stones
from app.games.grail_quest.data.types import Companion, Power, Reward
from app.games.grail_quest.data.wording import power_text
from app.games.grail_quest.queries.powers import answers_riddle, completes_book, holder_of
from app.games.grail_quest.rules import bonuses, clues, common, rewards
from app.games.grail_quest.state import State
from app.text.messages import Message, say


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
    hero, who = state.hero, companion.term
    # Fresh or decisive powers are shown. The others wait in a menu.
    decisive = completes_book(hero, companion) or answers_riddle(state, companion)
    shown = decisive or companion.id == state.turn.recruited

    def offer(label: Message, step: Step[State], menu: str = "" if shown else "Powers") -> Offer:
        return Offer(hero.seat, label, step, about=power_text(companion), menu=menu)

    match companion.power:
        case Power.GAIN_STONE:
            yield offer(
                say("Ask {who} for {stone}", who=who, stone=stones(1)), GainStone(companion.id)
            )
        case Power.BECOME_CLUE if len(hero.book) < BOOK_SLOTS:
            yield offer(say("Put {who} into your Grail Book", who=who), BookParzifal())
        case Power.SWAP_CLUES if sum(bool(other.book) for other in state.heroes) > 1:
            yield offer(say("Have {who} swap two clues", who=who), ChooseSwap(companion.id))
        case Power.REMOVE_COMPANION | Power.REMOVE_CLUE:
            victims_menu = f"Use {companion.name}" if shown else "Powers"
            for rival in state.rivals:
                victims = rival.book if companion.power is Power.REMOVE_CLUE else rival.companions
                for held in victims:
                    it = COUNTERS[held.counter].term
                    label = say(
                        "Have {who} take {it} from {rival}", who=who, it=it, rival=rival.player
                    )
                    yield offer(label, Sabotage(companion.id, held.counter), victims_menu)


def _call_on(play: Play[State], companion: str) -> None:
    hero, who = play.state.hero, COMPANIONS[companion]
    common.retire(play.state, hero, companion)
    shown = Showcase(who.title, "A parting favour")
    play.tell("{who} does {player} one last favour.", shown, who=who.term, player=hero.player)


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
            "{who} enters the Grail Book of {player}, as a clue in {skill}.",
            who=COMPANIONS[PARZIFAL].term,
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
        wording = "{it} vanishes from the side of {player}, and leaves the game."
        play.tell(wording, it=COMPANIONS[self.victim].term, player=rival.player)


class ChooseSwap(ActiveDecision[State], frozen=True):
    companion: str
    first: str = ""

    def prompt(self, state: State) -> Prompt:
        return common.ask(
            state.hero,
            "{who} swaps two clues",
            "Choose the second, from another Book." if self.first else "Choose one from any Book.",
            "{player} is choosing two clues for {who} to swap.",
            who=COMPANIONS[self.companion].term,
        )

    def offers(self, state: State) -> Iterator[Offer]:
        wording = "Swap it for {it} from {holder}" if self.first else "Swap {it} from {holder}"
        menu = "Second clue" if self.first else "First clue"
        for holder in state.heroes:
            if self.first and holder is holder_of(state, self.first):
                continue
            for held in holder.book:
                step: Step[State] = ChooseSwap(self.companion, held.counter)
                if self.first:
                    step = SwapClues(self.companion, self.first, held.counter)
                skills = CLUES[held.counter].bonus if held.counter in CLUES else (held.skill,)
                yield Offer(
                    state.active,
                    say(wording, it=COUNTERS[held.counter].term, holder=holder.player),
                    step,
                    about=f"Now {held.skill}. Its new holder gets {' or '.join(skills)}.",
                    menu=menu,
                    unfolded=True,
                )
        back = ChooseSwap(self.companion) if self.first else Nothing()
        yield Offer(state.active, say("Back"), back, menu=menu, unfolded=True)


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
