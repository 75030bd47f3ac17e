"""GQ-64 to GQ-66: the search."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from math import prod

from msgspec.structs import replace

from app.engine.log import Appear, Showcase
from app.engine.offers import Offer, Prompt
from app.engine.phrases import say
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.grail_quest import challenges
from app.games.grail_quest.challenges import Approach
from app.games.grail_quest.data.board import GRAIL_PIECE, place
from app.games.grail_quest.data.counters import COUNTERS
from app.games.grail_quest.data.terms import BOOK_SLOTS, GRAIL
from app.games.grail_quest.rules import clues, common, ending, free, health, trials
from app.games.grail_quest.state import Hero, Public, Stage, State


def may_search_at(public: Public, space: str) -> bool:
    return space == public.site and len(public.hero.book) == BOOK_SLOTS


def search_odds(hero: Hero) -> Fraction:
    """The chance to pass every trial, with no companion's help."""
    each = (challenges.grail_trial(hero, clue).best_odds() for clue in hero.book)
    return prod(each, start=Fraction(1))


def has_help(hero: Hero) -> bool:
    """Whether a companion could pass one of the trials."""
    return any(any(challenges.grail_trial(hero, clue).passes()) for clue in hero.book)


def search_offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    if may_search_at(state, hero.space):
        yield Offer(
            hero.seat,
            say("Search for {grail}", grail=GRAIL),
            Search(),
            likeliest=True,
            odds=search_odds(hero),
            about="Four trials in a row. A failure costs a clue and 1 health, and moves the Grail.",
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


class ChooseGrailTrial(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        advice = "Here each clue takes 1 off its skill. A failure costs that clue and 1 health."
        if any(offer.odds is None for offer in _trial_offers(state)):
            advice += " A companion can help."
        return common.ask(
            state.hero,
            "Grail trial {number} of {slots}",
            advice,
            "{player} faces Grail trial {number} of {slots}.",
            number=len(_proven(state)) + 1,
            slots=BOOK_SLOTS,
        )

    def offers(self, state: State) -> list[Offer]:
        offers = list(_trial_offers(state))
        if len(_proven(state)) == BOOK_SLOTS - 1:
            # A companion's pass now wins the game, so it must not hide in a menu.
            offers = [replace(offer, menu="") for offer in offers]
        in_sight = (offer for offer in offers if not offer.menu)
        surest = max(in_sight, key=lambda offer: offer.odds or 1)
        offers = [replace(offer, likeliest=offer is surest) for offer in offers]
        return [*offers, *free.dismissals(state)]


def _trial_offers(state: State) -> Iterator[Offer]:
    """Those with no odds are passes by a companion."""
    hero = state.hero
    for clue in hero.book:
        if clue.counter not in _proven(state):
            challenge, step = challenges.grail_trial(hero, clue), partial(ProveClue, clue.counter)
            yield from trials.offers(challenge, "Test {it} in {skill}", step)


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
