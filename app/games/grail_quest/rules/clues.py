"""GQ-16, GQ-66, GQ-67: winning clues, and losing them."""

from collections.abc import Iterator
from functools import partial

from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.grail_quest.data.board import place
from app.games.grail_quest.data.counters import CLUES, COUNTERS, PARZIFAL
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.terms import BOOK_SLOTS
from app.games.grail_quest.data.types import Clue
from app.games.grail_quest.queries import challenges
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.queries.piles import at_hand
from app.games.grail_quest.rules import bonuses, common, piles, trials
from app.games.grail_quest.state import Hero, Stage, State
from app.text.messages import in_words, say


def offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    for clue in at_hand(state, Clue):
        if hero.kind is HeroKind.GALAHAD and clue.id in state.turn.uncovered:
            label, why = say("Take {it}", it=clue.term), "Galahad needs no trial for it this turn."
            yield Offer(hero.seat, label, TakeClue(clue.id), likeliest=True, about=why)
        else:
            challenge = challenges.against(hero, clue)
            step = partial(TryForClue, clue.id)
            yield from trials.offers(challenge, "Win {it} with {skill}", step)


class TakeClue(Step[State], frozen=True):
    clue: str

    def run(self, play: Play[State]) -> None:
        common.take_action(play.state, Stage.TREASURE)
        play.then(MakeRoomInBook(self.clue))


class TryForClue(Step[State], frozen=True):
    clue: str
    approach: Approach

    def run(self, play: Play[State]) -> None:
        state, hero, clue = play.state, play.state.hero, CLUES[self.clue]
        common.take_action(state, Stage.TREASURE)
        state.turn.spent.append(clue.id)
        play.tell("{player} puzzles over {it}.", player=hero.player, it=clue.term)
        if trials.make(play, challenges.against(hero, clue), self.approach):
            play.then(MakeRoomInBook(clue.id))
        else:
            play.tell("The clue stays, for another try next turn.")


class MakeRoomInBook(ActiveDecision[State], frozen=True):
    """The clue is won, and lies on the hero's space."""

    clue: str

    def prompt(self, state: State) -> Prompt:
        return common.ask(
            state.hero,
            "Your Grail Book is full",
            "One of the five clues must stay here, covered.",
            "{player} is choosing a clue to leave behind.",
        )

    def foregone(self, state: State) -> Step[State] | None:
        has_room = len(state.hero.book) < BOOK_SLOTS
        return bonuses.ChooseBonus(state.active, self.clue) if has_room else None

    def offers(self, state: State) -> Iterator[Offer]:
        new = CLUES[self.clue]
        label, step = say("Leave {it}", it=new.term), LeaveClue(new.id, new.id)
        forgone = f"It would give +1 {in_words(new.bonus, 'or')}."
        yield Offer(state.active, label, step, likeliest=True, about=forgone)
        for held in state.hero.book:
            label = say("Leave {it}", it=COUNTERS[held.counter].term)
            loss = f"You lose its +1 {held.skill}."
            yield Offer(state.active, label, LeaveClue(held.counter, new.id), about=loss)


class LeaveClue(Step[State], frozen=True):
    clue: str
    won: str

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        if self.clue == self.won:
            piles.lift(state, self.clue)
        else:
            play.then(bonuses.ChooseBonus(hero.seat, self.won))
        if self.clue == PARZIFAL:
            lose(play, hero, self.clue)
            return
        hero.book = [held for held in hero.book if held.counter != self.clue]
        piles.cover_again(state, self.clue, hero.space)
        wording = "{player} leaves {it} covered at {space}."
        play.tell(wording, player=hero.player, it=CLUES[self.clue].term, space=place(hero.space))
        piles.claim(play, self.clue)


def lose(play: Play[State], hero: Hero, clue: str) -> None:
    """GQ-37, GQ-66."""
    state = play.state
    hero.book = [held for held in hero.book if held.counter != clue]
    if clue == PARZIFAL:
        state.removed.append(clue)
        wording = "{player} loses {it}, who leaves the game."
    elif state.bag:
        state.bag.append(clue)
        wording = "{player} loses {it}, which goes into the bag."
    else:
        piles.cover_again(state, clue, hero.house)
        wording = "{player} loses {it}, which now lies covered at {home}."
    play.tell(wording, player=hero.player, it=COUNTERS[clue].term, home=place(hero.house))
