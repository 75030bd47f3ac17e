"""The secrecy test must be able to fail."""

import random
from dataclasses import replace

import pytest
from msgspec import structs

from app.engine.match import Match
from app.engine.offers import Offer
from app.engine.play import Result
from app.engine.steps import Step
from app.games.cauldron_quest import GAME
from app.games.cauldron_quest.rules.charms import GiveUpCharm
from app.games.cauldron_quest.state import State
from app.text.messages import say
from tests.games.contract import check_secrecy


class Blab(Step[State], frozen=True):
    def run(self, play):
        play.tell("It is {what}.", what=play.state.bottles[0].ingredient.term)


class Sip(Step[State], frozen=True):
    def run(self, play):
        play.reveal()
        if play.state.bottles[0].ingredient not in play.state.recipe:
            play.end(Result((), say("Poisoned"), say("It was a decoy.")))


def offer_only_if_needed(state):
    if state.bottles[0].ingredient in state.recipe:
        yield Offer(0, say("Hmm"), GiveUpCharm())


LEAKS = {
    "view": {"public_view": lambda state: GAME.public_view(structs.replace(state, over=True))},
    "offers": {"side_offers": offer_only_if_needed},
    "log": {
        "side_offers": lambda state: [Offer(0, say("Hmm"), Blab())],
        "steps": (*GAME.steps, Blab),
    },
}


def check_often(game):
    setup = Match.start(game, 2, {}, "1")
    rng = random.Random(0)
    for _ in range(20):
        check_secrecy(setup, frozenset({0}), rng)


@pytest.mark.parametrize("leak", LEAKS)
def test_a_planted_leak_is_caught(leak):
    check_often(GAME)
    with pytest.raises(AssertionError):
        check_often(replace(GAME, **LEAKS[leak]))


def test_stakes_that_peek_into_a_bottle_are_caught():
    sipping = replace(
        GAME,
        side_offers=lambda state: [Offer(0, say("Sip"), Sip())],
        steps=(*GAME.steps, Sip),
        at_risk=lambda state, offer: True,
    )
    check_often(sipping)
    with pytest.raises(AssertionError):
        check_often(replace(sipping, forget=lambda state, seats: None))
