from fractions import Fraction

import pytest

from app.engine.chance import Chance, none_of_it
from app.engine.odds import D6
from app.engine.outcomes import Outcomes


def played(play, times):
    outcomes, plays = Outcomes(play), 0
    while not outcomes.exact and plays < times:
        outcomes.play_once_more()
        plays += 1
    return outcomes, plays


def test_something_without_chance_is_played_once():
    outcomes, plays = played(lambda chance: "safe", 100)
    assert (outcomes.odds(), outcomes.exact, plays) == ({"safe": 1}, True, 1)


def test_each_way_is_taken_once_and_weighs_what_its_dice_say():
    def six_then_even(chance):
        return chance.pick("die", D6) == 6 and chance.pick("die", D6) % 2 == 0

    outcomes, plays = played(six_then_even, 100)
    assert outcomes.odds() == {True: Fraction(1, 12), False: Fraction(11, 12)}
    assert (outcomes.exact, plays) == (True, 11)


def test_too_many_ways_give_an_estimate_that_is_the_same_each_time():
    def high(chance):
        return sum(chance.pick("die", D6) for _ in range(7)) >= 25

    outcomes, _ = played(high, 400)
    assert not outcomes.exact
    assert float(outcomes.odds()[True]) == pytest.approx(0.5, abs=0.05)
    assert outcomes.odds() == played(high, 400)[0].odds()


def test_what_lies_face_down_is_tried_as_all_that_it_could_be():
    def turn_up(chance):
        return chance.turn_up("card", "wolf", lambda: ["gold", "gold", "wolf"])

    assert played(turn_up, 100)[0].odds() == {"gold": Fraction(2, 3), "wolf": Fraction(1, 3)}
    chance = Chance("seed", 0)
    assert (turn_up(chance), chance.rolls) == ("wolf", [])


def test_dice_that_are_alike_in_what_matters_are_played_once():
    def is_low(dice):
        return sum(dice) <= 14

    outcomes, plays = played(lambda chance: is_low(chance.throw("die", D6, 5, is_low)), 100)
    assert (outcomes.odds()[True], outcomes.exact, plays) == (Fraction(1722, 7776), True, 2)


def test_equal_faces_and_a_draw_that_cannot_matter_add_no_plays():
    def draw_and_roll(chance):
        chance.draw("bag", range(40), none_of_it)
        return chance.pick("die", (1, 1, 1, 2))

    outcomes, plays = played(draw_and_roll, 100)
    assert (outcomes.odds(), plays) == ({1: Fraction(3, 4), 2: Fraction(1, 4)}, 2)


def test_dice_whose_order_matters_are_told_apart():
    def first_wins(dice):
        return dice[0] > dice[1]

    def duel(chance):
        return first_wins(chance.throw("die", D6, 2, first_wins, ordered=True))

    outcomes, plays = played(duel, 100)
    assert (outcomes.odds()[True], plays) == (Fraction(15, 36), 2)


def test_an_estimate_does_not_overlook_a_common_card_among_many_rare_ones():
    deck = ["blank"] * 150 + [f"trap {number}" for number in range(50)]

    def three_blanks(chance):
        return {chance.pick("deck", deck) for _ in range(3)} == {"blank"}

    outcomes, _ = played(three_blanks, 150)
    assert float(outcomes.odds()[True]) == pytest.approx(0.75**3, abs=0.02)


def test_a_forecast_does_not_shuffle_a_pile_that_stays_face_down():
    def shuffle(chance):
        return tuple(chance.shuffled_face_down("deck", range(40)))

    assert played(shuffle, 100)[1] == 1
    assert shuffle(Chance("seed", 0)) == tuple(Chance("seed", 0).shuffled("deck", range(40)))
