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
from app.games.grail_quest.data.terms import BOOK_SLOTS, any_skill_of
from app.games.grail_quest.data.types import Clue
from app.games.grail_quest.queries import challenges
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.queries.piles import at_hand
from app.games.grail_quest.rules import bonuses, common, piles, trials
from app.games.grail_quest.state import Hero, Stage, State
from app.text.messages import Term, Text, say


def offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    for clue in at_hand(state, Clue):
        if hero.kind is HeroKind.GALAHAD and clue.id in state.turn.uncovered:
            label = say("Take {counter}", counter=clue.term)
            why = say("Galahad needs no trial for it this turn.")
            yield Offer(hero.seat, label, TakeClue(clue.id), likeliest=True, about=why)
        else:
            challenge = challenges.against(hero, clue)
            yield from trials.offers(challenge, _winning, partial(TryForClue, clue.id))


def _winning(clue: Term, skill: Term) -> Text:
    return say("Win {clue} with {skill}", clue=clue, skill=skill)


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
        play.tell("{player} puzzles over {clue}.", player=hero.player, clue=clue.term)
        if trials.make(play, challenges.against(hero, clue), self.approach):
            play.then(MakeRoomInBook(clue.id))
        else:
            play.tell("The clue stays, for another try next turn.")


class MakeRoomInBook(ActiveDecision[State], frozen=True):
    """The clue is won, and lies on the hero's space."""

    clue: str

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("Your Grail Book is full"),
            say("One of the five clues must stay here, covered."),
            say("{player} is choosing a clue to leave behind.", player=state.hero.player),
        )

    def foregone(self, state: State) -> Step[State] | None:
        has_room = len(state.hero.book) < BOOK_SLOTS
        return bonuses.ChooseBonus(state.active, self.clue) if has_room else None

    def offers(self, state: State) -> Iterator[Offer]:
        new = CLUES[self.clue]
        label, step = say("Leave {clue}", clue=new.term), LeaveClue(new.id, new.id)
        forgone = say("It would give +1 {skills}.", skills=any_skill_of(new.bonus))
        yield Offer(state.active, label, step, likeliest=True, about=forgone)
        for held in state.hero.book:
            label = say("Leave {clue}", clue=COUNTERS[held.counter].term)
            loss = say("You lose its +1 {skill}.", skill=held.skill.term.name)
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
        play.tell(
            "{player} leaves {clue} covered at {space}.",
            player=hero.player,
            clue=CLUES[self.clue].term,
            space=place(hero.space),
        )
        piles.claim(play, self.clue)


def lose(play: Play[State], hero: Hero, clue: str) -> None:
    """GQ-37, GQ-66."""
    state, player, lost = play.state, hero.player, COUNTERS[clue].term
    hero.book = [held for held in hero.book if held.counter != clue]
    if clue == PARZIFAL:
        state.removed.append(clue)
        play.tell("{player} loses {companion}, who leaves the game.", player=player, companion=lost)
    elif state.bag:
        state.bag.append(clue)
        play.tell("{player} loses {clue}, which goes into the bag.", player=player, clue=lost)
    else:
        piles.cover_again(state, clue, hero.house)
        play.tell(
            "{player} loses {clue}, which now lies covered at {home}.",
            player=player,
            clue=lost,
            home=place(hero.house),
        )
