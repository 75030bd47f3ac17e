"""Stakes, on a game of one question: how to cross a gorge."""

import sys
from dataclasses import replace
from fractions import Fraction

import pytest
from msgspec import Struct

from app.engine.decisions import Nothing, SeatDecision
from app.engine.match import Match
from app.engine.odds import D6
from app.engine.offers import Offer
from app.engine.play import Result
from app.engine.position import Position
from app.engine.stakes import Lull, Stake
from app.engine.steps import Pause, Step, steps_in
from app.games import cauldron_quest
from app.text.messages import say
from app.web.screens.stakes import stakes_for, warning
from tests.support.text import english


class Gorge(Struct):
    planks: list[str]


class Cross(SeatDecision, frozen=True):
    def offers(self, state):
        steps = {
            "jump": Jump(1),
            "long jump": Jump(5),
            "plank": Tread(),
            "swing": Objection(1),
            "peer": Edge(0),
            "yield": End(1),
            "win": End(0),
            "stumble": Faulty(),
        }
        return [Offer(0, say(label), step) for label, step in steps.items()]


class Jump(Step, frozen=True):
    dice: int

    def run(self, play):
        if sum(play.roll("die", D6) for _ in range(self.dice)) <= 3 * self.dice - 1:
            play.note_death(0)
        play.then(Edge(0))


class Tread(Step, frozen=True):
    def run(self, play):
        planks = play.state.planks
        if play.turn_up("plank", planks[0], lambda: planks) == "rotten":
            play.note_death(0)
        play.then(Edge(0))


class Objection(SeatDecision, frozen=True):
    def pause(self, state):
        return Pause(5, Jump(1))

    def offers(self, state):
        yield Offer(self.seat, say("cut the rope"), End(0))
        yield Offer(self.seat, say("look on"), Nothing(), ask_again=True)
        yield Offer(0, say("tidy up"), Nothing(), ask_again=True)


class Camp(SeatDecision, Lull, frozen=True):
    def is_safe(self, state):
        return not state.planks

    def foregone(self, state):
        return End(1)


class Trek(SeatDecision, frozen=True):
    def offers(self, state):
        yield Offer(0, say("camp"), Camp(0))


class Edge(SeatDecision, frozen=True):
    def offers(self, state):
        yield Offer(0, say("yield"), End(1))


class End(Step, frozen=True):
    winner: int

    def run(self, play):
        play.end(Result((self.winner,), "Over", say("It is over.")))


class Faulty(Step, frozen=True):
    def run(self, play):
        raise ValueError("a faulty rule")


GAME = replace(
    cauldron_quest.GAME,
    state_type=Gorge,
    steps=steps_in(sys.modules[__name__]),
    side_offers=lambda state: (),
    at_risk=lambda state, offer: not isinstance(offer.step, Faulty),
    forget=lambda state, seats: state.planks.sort(),
)


def match_at(decision, planks=("rotten", "sound", "sound", "sound"), seed="seed", game=GAME):
    return Match(game, Position(Gorge(list(planks)), [decision], 2, seed, 0))


def stakes_in(match, seat=0):
    stakes = match.stakes(frozenset({seat}))
    return {match.actions[key].offer.label.wording: stake for key, stake in stakes.items()}


def test_a_roll_that_can_kill_has_its_exact_chance():
    assert stakes_in(match_at(Cross(0)))["jump"] == Stake(0, Fraction(1, 3))


def test_an_ending_is_a_loss_only_for_those_who_do_not_win():
    stakes = stakes_in(match_at(Cross(0)))
    assert stakes["yield"] == Stake(1, 0)
    assert "win" not in stakes


def test_stakes_look_through_a_pause_but_stop_at_a_fresh_question():
    stakes = stakes_in(match_at(Cross(0)))
    assert stakes["swing"] == Stake(0, Fraction(1, 3))
    assert "peer" not in stakes


def test_an_errand_does_not_take_on_the_stakes_of_the_question_that_stays():
    assert stakes_in(match_at(Objection(1))) == {}


def test_a_play_ends_at_a_lull_only_if_the_game_calls_it_safe():
    assert stakes_in(match_at(Trek(0), planks=())) == {}
    assert stakes_in(match_at(Trek(0))) == {"camp": Stake(1, 0)}


def test_too_many_dice_give_an_estimate():
    stake = stakes_in(match_at(Cross(0)))["long jump"]
    assert not stake.exact
    assert float(stake.death) == pytest.approx(1722 / 7776, abs=0.05)


def test_neither_the_seed_nor_what_lies_face_down_changes_a_stake():
    stakes = stakes_in(match_at(Cross(0)))
    assert stakes["plank"] == Stake(0, Fraction(1, 4))
    assert stakes == stakes_in(match_at(Cross(0), ("sound", "sound", "rotten", "sound"), "other"))


def test_offers_of_one_kind_share_the_stakes_of_the_first():
    game = replace(GAME, same_stakes=lambda state, offer: isinstance(offer.step, Jump))
    stakes = stakes_in(match_at(Cross(0), game=game))
    assert stakes["long jump"] == stakes["jump"] != stakes["plank"]


def test_working_out_stakes_leaves_the_match_as_it_was():
    match = match_at(Cross(0), ("sound", "rotten"))
    stakes_in(match)
    assert match.position == match_at(Cross(0), ("sound", "rotten")).position


def test_a_rule_that_raises_in_a_forecast_is_logged_and_does_not_stop_the_table(caplog):
    match = match_at(Cross(0), game=replace(GAME, at_risk=lambda state, offer: True))
    assert stakes_for(match, frozenset({0})) == {}
    assert "a faulty rule" in caplog.text


@pytest.mark.parametrize(
    ("stake", "words"),
    [
        (Stake(Fraction(3, 5), 0), "60% chance to lose the game"),
        (Stake(1, 1), "This loses the game"),
        (Stake(0, 1), "This kills you"),
        (Stake(0, Fraction(1, 1000)), "1% chance to die"),
        (Stake(0, Fraction(1, 4), exact=False), "About 25% chance to die"),
        (Stake(0, 1, exact=False), "Almost certain to die"),
        (Stake(Fraction(1, 4), 1), "This kills you. 25% chance to lose the game"),
    ],
)
def test_a_stake_in_words(stake, words):
    assert english(warning(stake)) == words
