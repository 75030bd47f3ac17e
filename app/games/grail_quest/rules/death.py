"""GQ-61 to GQ-63: a hero dies, and an heir sets out."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.engine.decisions import Nothing
from app.engine.log import Appear
from app.engine.offers import Barred, Offer, Prompt, Target
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision, only_step
from app.games.grail_quest.data.board import place
from app.games.grail_quest.data.counters import COUNTERS, PARZIFAL
from app.games.grail_quest.data.lessons import Lesson
from app.games.grail_quest.data.terms import gold, health, stones
from app.games.grail_quest.data.wording import about
from app.games.grail_quest.queries import land
from app.games.grail_quest.queries.items import is_ware
from app.games.grail_quest.queries.piles import LEAST_DISTANCE, hiding_places
from app.games.grail_quest.rules import clues, common, items, lessons, piles, tasks, turn
from app.games.grail_quest.state import Hero, Stage, State, no_skills
from app.text.messages import Term, counted, in_words, say

MOST_BUTTONS = 4
STONE = "solution-stone"
"""Stands for a Solution Stone as the keepsake."""


def fall(play: Play[State]) -> None:
    hero = play.state.hero
    play.note_death(hero.seat)
    hero.tally.deaths += 1
    play.state.turn.stage = Stage.OVER
    play.tell("{player} falls at {space}.", player=hero.player, space=place(hero.space))
    lessons.teach(play, Lesson.HEIR)
    play.then(ChooseKeepsake())


def _belongings(hero: Hero) -> list[str]:
    return [held.counter for pile in (hero.book, hero.companions, hero.items) for held in pile]


def _keepsake(keepsake: str) -> Term:
    return stones(1) if keepsake == STONE else COUNTERS[keepsake].term


def _use_of(hero: Hero, keepsake: str) -> str:
    if keepsake == STONE:
        return "It answers a Riddle."
    for held in hero.book:
        if held.counter == keepsake:
            return f"A clue, with +1 {held.skill}."
    for held in hero.companions:
        if held.counter == keepsake:
            return f"A companion, with +1 {held.skill}."
    return about(COUNTERS[keepsake])


class ChooseKeepsake(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        return common.ask(
            state.hero,
            "Your hero has fallen",
            "Your heir may keep one thing. All the rest is lost.",
            "{player} is choosing what the heir keeps.",
        )

    def foregone(self, state: State) -> Step[State] | None:
        return only_step(self.offers(state), Nothing())

    def presumed(self, state: State) -> Step[State] | None:
        return turn.presumed_end(state)

    def offers(self, state: State) -> Iterator[Offer]:
        hero = state.hero
        keepsakes = _belongings(hero) + [STONE] * min(hero.stones, 1)
        many = len(keepsakes) > MOST_BUTTONS
        for index, keepsake in enumerate(keepsakes):
            yield Offer(
                hero.seat,
                say("Keep {it}", it=_keepsake(keepsake)),
                Bequeath(keepsake),
                likeliest=index == 0,
                about=_use_of(hero, keepsake),
                menu="Keepsakes" if many else "",
                unfolded=many,
            )
        yield Offer(hero.seat, say("Keep nothing"), Bequeath(""), menu=common.MORE)


def _gone_for_good(hero: Hero, kept_stones: int) -> str:
    counts = {
        "cube": sum(hero.cubes.values()),
        "improvement": sum(hero.improvements.values()),
        "Solution Stone": hero.stones - kept_stones,
    }
    coins = [gold(hero.gold).name] if hero.gold else []
    return in_words(coins + [counted(count, noun) for noun, count in counts.items() if count])


class Bequeath(Step[State], frozen=True):
    keepsake: str

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        if self.keepsake:
            wording = "The heir of {player} keeps {it}."
            play.tell(wording, player=hero.player, it=_keepsake(self.keepsake))
        kept_stones = int(self.keepsake == STONE)
        if gone := _gone_for_good(hero, kept_stones):
            play.tell("{player} loses {gone}.", player=hero.player, gone=gone)
        hero.stones = kept_stones
        for task in list(hero.tasks):
            tasks.drop(play, task)
        lost = _belongings(hero)
        if self.keepsake in lost:
            lost.remove(self.keepsake)
        booked = [held.counter for held in hero.book]
        to_hide = []
        for counter in lost:
            if is_ware(counter):
                items.use_up(state, counter)
                play.tell("The markets take back {it}.", it=COUNTERS[counter].term)
            elif counter == PARZIFAL and counter in booked:
                clues.lose(play, hero, counter)
            else:
                to_hide.append(ChooseHidingPlace(counter))
        play.then(*to_hide, RaiseHeir())


class ChooseHidingPlace(ActiveDecision[State], frozen=True):
    counter: str

    def prompt(self, state: State) -> Prompt:
        prompt = common.ask(
            state.hero,
            "Where does {it} end up?",
            "Tap a ring. It will lie there covered, for anyone to find.",
            "{player} is choosing where {it} ends up.",
            it=COUNTERS[self.counter].term,
        )
        reason = f"It must be an empty beige space, {LEAST_DISTANCE} or more steps from your house."
        return replace(prompt, barred=(Barred("", "", reason),))

    def foregone(self, state: State) -> Step[State] | None:
        spaces = hiding_places(state)
        return None if len(spaces) > 1 else Hide(self.counter, next(iter(spaces), None))

    def offers(self, state: State) -> Iterator[Offer]:
        for index, space in enumerate(hiding_places(state)):
            nearest = index == 0
            yield Offer(
                state.active,
                say("Hide it at {space}", space=place(space)),
                Hide(self.counter, space),
                likeliest=nearest,
                target=Target(space, with_button=nearest),
                about="No other ring is nearer to your house." if nearest else "",
            )


class Hide(Step[State], frozen=True):
    counter: str
    space: str | None
    """With no legal space, it goes into the bag."""

    def run(self, play: Play[State]) -> None:
        state, hero, it = play.state, play.state.hero, COUNTERS[self.counter].term
        hero.book = [held for held in hero.book if held.counter != self.counter]
        hero.companions = [held for held in hero.companions if held.counter != self.counter]
        hero.items = [held for held in hero.items if held.counter != self.counter]
        if self.space is None:
            state.bag.append(self.counter)
            play.tell("With nowhere to lie, {it} goes into the bag.", it=it)
            return
        piles.cover_again(state, self.counter, self.space)
        arrival = Appear(land.pile_piece(self.space), self.space)
        wording = "{player} hides {it} at {space}."
        play.tell(wording, arrival, player=hero.player, it=it, space=place(self.space))


class RaiseHeir(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        hero.space = hero.house
        hero.health, hero.gold = hero.board.health, hero.board.gold
        hero.cubes, hero.improvements = no_skills(), no_skills()
        play.tell(
            "The heir of {player} takes up the quest at {home}, with {health} and {gold}.",
            Appear(hero.piece, hero.house),
            player=hero.player,
            home=place(hero.house),
            health=health(hero.health),
            gold=gold(hero.gold),
        )
