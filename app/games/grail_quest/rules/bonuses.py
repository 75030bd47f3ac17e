"""GQ-35, GQ-37, GQ-67: the skill that a companion or a clue strengthens."""

from collections.abc import Iterator

from app.engine.decisions import Nothing, SeatDecision
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import only_step
from app.games.grail_quest.data.counters import CLUES, COMPANIONS, COUNTERS
from app.games.grail_quest.data.lessons import Lesson
from app.games.grail_quest.data.terms import BOOK_SLOTS, Skill
from app.games.grail_quest.data.wording import raise_text
from app.games.grail_quest.rules import lessons, piles
from app.games.grail_quest.state import Assigned, State
from app.text.messages import say


class ChooseBonus(SeatDecision[State], frozen=True):
    """The counter lies on the hero's space, unless Guinevere has put it into the Book."""

    counter: str

    def prompt(self, state: State) -> Prompt:
        player, counter = state.heroes[self.seat].player, COUNTERS[self.counter].term
        if self.counter in CLUES:
            advice = say("It gains 1, and the Grail will test you in it. Pick a strong one.")
        else:
            advice = say("That skill gains 1. You cannot change it later.")
        return Prompt(
            say("Choose a skill for {counter}", counter=counter),
            advice,
            say("{player} is choosing a skill for {counter}.", player=player, counter=counter),
        )

    def foregone(self, state: State) -> Step[State] | None:
        return only_step(self.offers(state), Nothing())

    def offers(self, state: State) -> Iterator[Offer]:
        hero = state.heroes[self.seat]
        skills = (CLUES.get(self.counter) or COMPANIONS[self.counter]).bonus
        counted = {held.skill for held in hero.book if held.counter == self.counter}
        values = {skill: hero.value(skill) - (skill in counted) for skill in skills}
        best = max(skills, key=lambda skill: (values[skill], hero.cubes[skill]))
        for skill in skills:
            yield Offer(
                self.seat,
                say("Strengthen {skill}", skill=skill.term),
                Assign(self.seat, self.counter, skill),
                likeliest=skill is best,
                about=raise_text(values[skill]),
            )


class Assign(Step[State], frozen=True):
    seat: Seat
    counter: str
    skill: Skill

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.heroes[self.seat]
        assigned = Assigned(self.counter, self.skill)
        is_clue = self.counter in CLUES
        counter, skill = COUNTERS[self.counter].term, self.skill.term
        if is_clue:
            play.tell(
                "{player} writes {clue} into the Grail Book, for +1 {skill}.",
                player=hero.player,
                clue=counter,
                skill=skill,
            )
        else:
            play.tell(
                "{companion} joins {player}, for +1 {skill}.",
                companion=counter,
                player=hero.player,
                skill=skill,
            )
        booked = [held.counter for held in hero.book]
        if self.counter in booked:
            hero.book[booked.index(self.counter)] = assigned
            return
        piles.lift(state, self.counter)
        if is_clue:
            write_in_book(play, assigned)
        else:
            hero.companions.append(assigned)
        piles.claim(play, self.counter)


def write_in_book(play: Play[State], clue: Assigned) -> None:
    book = play.state.hero.book
    book.append(clue)
    if len(book) == BOOK_SLOTS:
        play.tell("{player} has four clues, and may now search.", player=play.state.hero.player)
        lessons.teach(play, Lesson.SEARCH)
