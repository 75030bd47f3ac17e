"""GQ-64 to GQ-66: the search."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from app.engine.chance import none_of_it
from app.engine.log import Appear, Showcase
from app.engine.offers import MORE, Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.grail_quest.data.board import GRAIL_PIECE, place
from app.games.grail_quest.data.counters import COUNTERS
from app.games.grail_quest.data.terms import BOOK_SLOTS, GRAIL
from app.games.grail_quest.queries import challenges
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.queries.search import (
    SearchPlan,
    best_search,
    helpers_in,
    may_search_at,
    next_in,
    proven_clues,
)
from app.games.grail_quest.rules import clues, common, ending, free, health, trials
from app.games.grail_quest.state import Stage, State
from app.text.messages import Term, Text, say, sentences


def search_offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    if not may_search_at(state, hero.space):
        return
    plan = best_search(hero)
    helpers = helpers_in(plan)
    help_text = say("With help from {companions}.", companions=helpers) if helpers else None
    yield Offer(
        hero.seat,
        say("Search for {grail}", grail=GRAIL),
        Search(),
        likeliest=True,
        odds=plan.odds,
        about=sentences(
            help_text, say("A failure costs a clue and 1 health, and moves the Grail.")
        ),
    )


class Search(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        common.take_action(state, Stage.SEARCH)
        common.clear_tray(state)
        state.turn.proven = []
        hero.tally.searches += 1
        play.tell(
            "{player} begins to search {site} for {grail}.",
            player=hero.player,
            site=place(state.site),
            grail=GRAIL,
        )
        play.then(ChooseGrailTrial())


class ChooseGrailTrial(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        proven = proven_clues(state)
        number = len(proven) + 1
        return Prompt(
            say("Grail trial {number} of {total}", number=number, total=BOOK_SLOTS),
            _advice(best_search(state.hero, proven)),
            say(
                "{player} faces Grail trial {number} of {total}.",
                player=state.hero.player,
                number=number,
                total=BOOK_SLOTS,
            ),
        )

    def presumed(self, state: State) -> Step[State] | None:
        return common.likeliest(self.offers(state))

    def offers(self, state: State) -> list[Offer]:
        plan = best_search(state.hero, proven_clues(state))
        surest, offers = next_in(plan), []
        # Clues of one skill have the same odds, so one button stands for them all.
        on_show = {
            clue.skill: clue.counter
            for clue in reversed(state.hero.book)
            if clue.counter in plan.rolls
        }
        for offer in _trial_offers(state):
            assert isinstance(offer.step, ProveClue)
            clue, companion = offer.step.clue, offer.step.approach.companion
            leads = (clue, companion) == surest
            shown = leads or (not companion and clue in on_show.values())
            menu = None if shown else offer.menu or MORE
            offers.append(replace(offer, likeliest=leads, menu=menu))
        return [*offers, *free.in_mid_action(state)]


def _advice(plan: SearchPlan) -> Text:
    rule = say("Here each clue takes 1 off its skill. A failure costs that clue and 1 health.")
    helpers = helpers_in(plan)
    if helpers is None:
        return rule
    if plan.rolls:
        return sentences(rule, say("Keep {companions} for last.", companions=helpers))
    return say("No more rolls are needed: let {companions} do the rest.", companions=helpers)


def _testing(clue: Term, skill: Term) -> Text:
    return say("Test {clue} in {skill}", clue=clue, skill=skill)


def _trial_offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    for clue in hero.book:
        if clue.counter not in proven_clues(state):
            challenge, step = challenges.grail_trial(hero, clue), partial(ProveClue, clue.counter)
            yield from trials.offers(challenge, _testing, step)


class ProveClue(Step[State], frozen=True):
    clue: str
    approach: Approach

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        clue = next(held for held in hero.book if held.counter == self.clue)
        play.tell(
            "{player} puts {clue} to the test.", player=hero.player, clue=COUNTERS[self.clue].term
        )
        if not trials.make(play, challenges.grail_trial(hero, clue), self.approach):
            state.turn.proven = None
            clues.lose(play, hero, self.clue)
            _move_on(play)
            play.then(health.ChooseHarm())
            return
        proven_clues(state).append(self.clue)
        if len(proven_clues(state)) < BOOK_SLOTS:
            play.then(ChooseGrailTrial())
        else:
            play.tell(
                "A light breaks out at {site}.",
                Showcase(GRAIL, say("Found!")),
                site=place(state.site),
            )
            ending.win(play)


def _move_on(play: Play[State]) -> None:
    """Once every site has been seen, they come round again in the same order."""
    state = play.state
    state.past_sites.append(state.site)
    if state.unseen_sites:
        state.site = play.draw("Grail site", state.unseen_sites, none_of_it)
    else:
        state.site = state.past_sites.pop(0)
    cues = [Appear(GRAIL_PIECE, state.site)] if state.on_map(state.site) else []
    play.tell("Rumour now puts {grail} at {site}.", *cues, grail=GRAIL, site=place(state.site))
