from fractions import Fraction
from itertools import combinations, product

import pytest

from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.rules.encounters import TakeLesson
from app.games.grail_quest.rules.fights import Attack
from app.games.grail_quest.rules.rewards import GainCubes, Improve
from app.games.grail_quest.rules.tasks import Deliver
from tests.games.grail_quest.tables import (
    arrange,
    attack,
    cubes,
    fill_bag,
    give,
    hero,
    meet,
    offer_of,
    offered,
    skills,
    stay,
    table_of,
)

D6 = range(1, 7)


def share_of_rolls(dice, is_good):
    """Of all the ways that the dice can fall, those in which some pair is good."""
    rolls = list(product(D6, repeat=dice))
    good = [roll for roll in rolls if any(is_good(sum(pair)) for pair in combinations(roll, 2))]
    return Fraction(len(good), len(rolls))


def test_gq1_the_bank_never_runs_out():
    table = table_of()
    arrange(table, space="N5", gold=500, stones=500)
    give(table, tasks=["temple-offering"])
    stay(table)
    table.take_step(Deliver("temple-offering"))
    assert (hero(table).gold, hero(table).stones) == (503, 501)


def test_gq23_improvements_a_weapon_clues_and_companions_add_to_a_skill():
    table = table_of()
    arrange(table, improvements=cubes(magic=2))
    give(table, items=["wand"], companions={"merlin": "magic"})
    give(table, book={"clue-01": "magic", "clue-02": "magic", "clue-03": "ranged"})
    assert skills(table) == (4 + 2 + 1 + 1 + 2, 6, 7)


def test_gq23_a_skill_is_at_most_11_before_the_modifier():
    table = table_of()
    arrange(table, improvements=cubes(melee=6))
    meet(table, "troll")
    attack(table, MELEE, 5, 5)
    assert (skills(table), table.state.trial.target) == ((4, 5, 11), 9)


def test_gq24_to_gq26_gq38_case1_the_two_lowest_dice_beat_the_troll():
    table = table_of()
    arrange(table, cubes=cubes(melee=3))
    fill_bag(table, "boat")
    meet(table, "troll")
    attack(table, MELEE, 6, 2, 3, "boat")
    assert (table.state.trial.target, table.state.trial.total) == (5, 5)
    assert [die.kept for die in table.state.tray] == [False, True, True]
    assert (hero(table).cubes, hero(table).gold) == (cubes(melee=5), 3)
    assert table.state.face_up == {"L4": ["boat"]}


@pytest.mark.parametrize(("roll", "passed"), [((3, 3), True), ((3, 4), True), ((4, 4), False)])
def test_gq24_a_sum_at_or_below_the_target_passes(roll, passed):
    table = table_of()
    meet(table, "wolves")
    attack(table, MELEE, *roll)
    assert table.state.trial.passed is passed


def test_gq24_the_target_is_never_below_2():
    table = table_of("amazon bard")
    meet(table, "giant")
    attack(table, MAGIC, 1, 1)
    assert (table.state.trial.target, table.state.face_up) == (2, {})


@pytest.mark.parametrize(("count", "dice"), list(enumerate([2, 2, 2, 3, 3, 3, 4, 4, 4, 5])))
def test_gq25_every_third_cube_in_the_skill_gives_a_die(count, dice):
    table = table_of()
    arrange(table, cubes=cubes(magic=9, melee=count))
    meet(table, "wolves")
    attack(table, MELEE, *[6] * dice)
    assert len(table.state.tray) == dice


def test_gq25_cubes_beyond_9_are_lost():
    table = table_of()
    arrange(table, cubes=cubes(melee=8))
    meet(table, "giant")
    attack(table, MELEE, 1, 1, 1, 1)
    assert hero(table).cubes == cubes(melee=9)


@pytest.mark.parametrize(("count", "dice"), [(0, 2), (3, 3), (6, 4), (9, 5)])
def test_gq24_gq25_the_odds_of_a_fight_are_those_of_picking_the_best_pair(count, dice):
    table = table_of()
    arrange(table, cubes=cubes(melee=count))
    meet(table, "troll")
    odds = offer_of(table, Attack(Approach(MELEE))).odds
    assert odds == share_of_rolls(dice, lambda total: total <= 5)


@pytest.mark.parametrize(("count", "dice"), [(0, 2), (6, 4)])
def test_gq24_gq44_the_odds_at_a_teacher_are_those_of_failing(count, dice):
    table = table_of()
    arrange(table, cubes=cubes(melee=count))
    meet(table, "gasconier")
    odds = offer_of(table, TakeLesson("gasconier", Approach(MELEE))).odds
    assert odds == share_of_rolls(dice, lambda total: total > 7)


def test_gq24_the_odds_on_offer_are_those_of_playing_every_roll():
    table = table_of()
    meet(table, "ogre")
    facing, wins = table.match, 0
    odds = offer_of(table, Attack(Approach(RANGED))).odds
    for roll in product(D6, D6):
        table.match = facing
        attack(table, RANGED, *roll)
        wins += not table.state.face_up
    assert odds == Fraction(wins, 36) == Fraction(1, 6)


def test_gq26_the_cubes_of_a_fight_take_the_colour_of_its_trial():
    table = table_of()
    meet(table, "wild-boar")
    attack(table, RANGED, 1, 1)
    assert hero(table).cubes == cubes(ranged=2)


def delivering(task, space):
    table = table_of()
    arrange(table, space=space)
    give(table, tasks=[task])
    stay(table)
    table.take_step(Deliver(task))
    return table


def test_gq26_other_cubes_all_take_one_colour_of_the_players_choice():
    table = delivering("letter-for-merlin", "G2")
    assert offered(table, GainCubes) == [GainCubes(3, skill) for skill in (MAGIC, RANGED, MELEE)]
    table.take_step(GainCubes(3, MAGIC))
    assert (hero(table).cubes, table.state.active) == (cubes(magic=3), 1)


def test_gq26_an_improvement_adds_1_to_a_skill_of_the_players_choice():
    table = delivering("bread-for-the-hermit", "K5")
    assert len(offered(table, Improve)) == 3
    table.take_step(Improve(RANGED))
    assert skills(table) == (4, 6, 7)
