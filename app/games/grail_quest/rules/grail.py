"""GQ-64 to GQ-66: the search."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from math import prod

from app.engine.log import Appear, Showcase
from app.engine.offers import Offer, Prompt
from app.engine.phrases import say
from app.engine.play import Play
from app.engine.steps import Step
from app.games.grail_quest import challenges
from app.games.grail_quest.challenges import Approach
from app.games.grail_quest.data.board import GRAIL_PIECE, place
from app.games.grail_quest.data.counters import COUNTERS
from app.games.grail_quest.data.terms import BOOK_SLOTS, GRAIL
from app.games.grail_quest.rules import clues, common, ending, health, trials
from app.games.grail_quest.state import Hero, Public, Stage, State

_STAKES = "The first failure costs that clue and 1 health, and the Grail moves on."


def may_search_at(public: Public, space: str) -> bool:
    return space == public.site and len(public.hero.book) == BOOK_SLOTS


def search_odds(hero: Hero) -> Fraction:
    """The chance to pass every trial, with no companion's help."""
    each = (challenges.grail_trial(hero, clue).best_odds() for clue in hero.book)
    return prod(each, start=Fraction(1))


def search_offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    if may_search_at(state, hero.space):
        yield Offer(
            hero.seat,
            say("Search for {grail}", grail=GRAIL),
            Search(),
            likeliest=True,
            odds=search_odds(hero),
            about=f"Four trials, at these odds by dice alone. {_STAKES}",
        )


def _proven(state: State) -> list[str]:
    assert state.turn.proven is not None
    return state.turn.proven


class Search(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        common.take_action(state, Stage.SEARCH)
        common.clear_tray(state)
        state.turn.proven = []
        hero.tally.searches += 1
        wording = "{player} begins to search {site} for {grail}."
        play.tell(wording, player=hero.player, site=place(state.site), grail=GRAIL)
        play.then(ChooseGrailTrial())


class ChooseGrailTrial(common.ActiveDecision, frozen=True):
    def prompt(self, state: State) -> Prompt:
        return common.ask(
            state.hero,
            "Grail trial {number} of {slots}",
            f"Choose the clue to test. {_STAKES}",
            "{player} faces Grail trial {number} of {slots}.",
            number=len(_proven(state)) + 1,
            slots=BOOK_SLOTS,
        )

    def offers(self, state: State) -> list[Offer]:
        hero = state.hero
        offers: list[Offer] = []
        for clue in hero.book:
            if clue.counter not in _proven(state):
                step = partial(ProveClue, clue.counter)
                offers += trials.offers(
                    challenges.grail_trial(hero, clue), "Test {it} in {skill}", step
                )
        return common.one_likeliest(offers)


class ProveClue(Step[State], frozen=True):
    clue: str
    approach: Approach

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        clue = next(held for held in hero.book if held.counter == self.clue)
        play.tell(
            "{player} puts {it} to the test.", player=hero.player, it=COUNTERS[self.clue].term
        )
        if not trials.make(play, challenges.grail_trial(hero, clue), self.approach):
            state.turn.proven = None
            clues.lose(play, hero, self.clue)
            _move_on(play)
            play.then(health.ChooseHarm())
            return
        _proven(state).append(self.clue)
        if len(_proven(state)) < BOOK_SLOTS:
            play.then(ChooseGrailTrial())
        else:
            play.tell(
                "A light breaks out at {site}.", Showcase(GRAIL, "Found!"), site=place(state.site)
            )
            ending.win(play)


def _move_on(play: Play[State]) -> None:
    """Once every site has been seen, they come round again in the same order."""
    state = play.state
    state.past_sites.append(state.site)
    if state.unseen_sites:
        state.site = play.draw("Grail site", state.unseen_sites)
    else:
        state.site = state.past_sites.pop(0)
    cues = [Appear(GRAIL_PIECE, state.site)] if state.on_map(state.site) else []
    play.tell("Rumour now puts {grail} at {site}.", *cues, grail=GRAIL, site=place(state.site))
