from fractions import Fraction

import pytest

from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED
from app.games.grail_quest.data.types import Asset, Reward
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.queries.payments import REAL_HEALTH, Payment
from app.games.grail_quest.rules.bonuses import Assign
from app.games.grail_quest.rules.encounters import (
    BuyCart,
    DrinkFromFountain,
    EnterAbbey,
    SolveRiddle,
    TakeLesson,
)
from app.games.grail_quest.rules.gambling import Gamble, NameNumbers
from app.games.grail_quest.rules.passages import LeavePassage
from app.games.grail_quest.rules.rewards import GainCubes, Improve
from tests.games.grail_quest.tables import (
    allowed_skills,
    arrange,
    attack,
    cubes,
    give,
    go,
    held,
    hero,
    lay,
    meet,
    offer_of,
    offered,
    skills,
    step_by_step,
    table_of,
)

CHANCE = "game-of-chance"
ONE_GOLD = Payment(Asset.GOLD)


def visiting(encounter, role="galahad", **fields):
    table = table_of(f"{role} centaur")
    arrange(table, **fields)
    meet(table, encounter)
    return table


def test_gq43_the_boat_carries_even_a_hero_without_gold():
    table = table_of()
    lay(table, "L4", "boat")
    arrange(table, space="L2", gold=0)
    step_by_step(table, "L4", "L2")
    assert (hero(table).gold, table.state.steps_left) == (0, 2)


def test_gq43_the_ranger_makes_the_passage_to_the_white_village_a_road():
    table = table_of()
    lay(table, "I5", "ranger")
    arrange(table, space="I4")
    give(table, items=["cart"])
    step_by_step(table, "I5", "I4")
    assert (held(hero(table).items), table.state.steps_left) == (["cart"], 4)


def test_gq30_gq43_a_hero_stuck_there_when_the_ranger_comes_walks_on():
    table = table_of()
    arrange(table, space="I4")
    go(table, "I5", 6, 6)
    meet(table, "ranger", covered=True)
    table.take_step(LeavePassage())
    assert (hero(table).space, table.state.steps_left) == ("I5", 3)


@pytest.mark.parametrize(
    ("teacher", "skill", "after"),
    [
        ("mirabar", MAGIC, (7, 6, 6)),
        ("don-hobiro", RANGED, (6, 7, 6)),
        ("gasconier", MELEE, (6, 6, 7)),
    ],
)
def test_gq44_gq70_failing_at_a_teacher_raises_his_skill_for_1_gold(teacher, skill, after):
    table = visiting(teacher, "bard")
    table.take_step(TakeLesson(teacher, Approach(skill)), 3, 4)
    assert (table.state.trial.target, skills(table), hero(table).gold) == (6, after, 2)
    assert (table.state.face_up, table.state.active) == ({"B6": [teacher]}, 1)


@pytest.mark.parametrize(("roll", "ranged"), [((1, 3, 5), 8), ((1, 3, 4), 7)])
def test_gq24_gq44_case6_a_teacher_counts_the_highest_dice_and_gives_no_refund(roll, ranged):
    table = visiting("don-hobiro", "flink", cubes=cubes(ranged=3))
    table.take_step(TakeLesson("don-hobiro", Approach(RANGED)), *roll)
    assert (hero(table).value(RANGED), hero(table).gold) == (ranged, 2)


@pytest.mark.parametrize(
    ("encounter", "gold"),
    [("mirabar", 0), ("flock-of-geese", 0), ("land-portal", 0), ("cart-maker", 3)],
)
def test_gq44_gq47_gq49_gq52_nothing_is_offered_to_a_hero_who_cannot_pay(encounter, gold):
    assert visiting(encounter, gold=gold).state.active == 1
    assert visiting(encounter, gold=gold + 1).state.active == 0


@pytest.mark.parametrize(("die", "health"), [(1, 2), (2, 3), (6, 4)])
def test_gq45_the_fountain_heals_one_die_up_to_the_starting_health(die, health):
    table = visiting("fountain-of-life", health=1, gold=0)
    table.take_step(DrinkFromFountain("fountain-of-life"), die)
    assert (hero(table).health, table.state.face_up) == (health, {"B6": ["fountain-of-life"]})


def test_gq45_the_fountain_is_not_offered_to_the_unhurt():
    assert visiting("fountain-of-life").state.active == 1


@pytest.mark.parametrize(("die", "gold"), [(1, 0), (2, 3), (3, 0), (4, 0), (5, 3), (6, 0)])
def test_gq48_either_named_number_wins_3_gold_and_the_stake_is_gone(die, gold):
    table = visiting(CHANCE)
    assert offer_of(table, NameNumbers(CHANCE, ONE_GOLD)).odds == Fraction(1, 3)
    table.take_step(NameNumbers(CHANCE, ONE_GOLD))
    table.take_step(Gamble(CHANCE, ONE_GOLD, (2, 5)), die)
    assert (hero(table).gold, table.state.active) == (gold, 1)


@pytest.mark.parametrize(
    ("stake", "health", "count"), [(REAL_HEALTH, 3, 1), (Payment(Asset.CUBE, MELEE), 4, 0)]
)
def test_gq48_health_or_a_cube_may_be_staked_on_any_two_numbers(stake, health, count):
    table = visiting(CHANCE, cubes=cubes(melee=1))
    table.take_step(NameNumbers(CHANCE, stake))
    assert len({frozenset(step.numbers) for step in offered(table, Gamble)}) == 15
    table.take_step(Gamble(CHANCE, stake, (1, 6)), 6)
    assert (hero(table).health, hero(table).cubes[MELEE], hero(table).gold) == (health, count, 4)


def test_gq48_neither_the_last_health_nor_armor_may_be_staked():
    table = table_of()
    arrange(table, health=1)
    give(table, items=["chain-mail"])
    meet(table, CHANCE)
    assert offered(table, NameNumbers) == [NameNumbers(CHANCE, ONE_GOLD)]


def solved(riddle, reward):
    table = visiting(riddle, stones=2)
    table.take_step(SolveRiddle(riddle), reward)
    assert (hero(table).stones, table.state.removed[-1]) == (1, riddle)
    assert len(table.state.riddle_rewards) == 3
    assert reward not in table.state.riddle_rewards
    return table


@pytest.mark.parametrize(("riddle", "clue"), [("riddle-1", "clue-13"), ("riddle-2", "clue-14")])
def test_gq50_gq67_a_solution_stone_buys_a_riddles_clue_without_a_trial(riddle, clue):
    table = solved(riddle, Reward(counter=clue))
    table.take_step(Assign(0, clue, MELEE))
    assert (held(hero(table).book), table.state.face_up) == ([clue], {})


def test_gq50_one_riddle_gives_an_improvement_and_2_gold():
    table = solved("riddle-3", Reward(improvements=1, gold=2))
    table.take_step(Improve(MAGIC))
    assert (skills(table), hero(table).gold) == ((5, 5, 7), 3)


def test_gq50_one_riddle_gives_3_cubes_and_2_gold():
    table = solved("riddle-4", Reward(cubes=3, gold=2))
    table.take_step(GainCubes(3, RANGED))
    assert (hero(table).cubes, hero(table).gold) == (cubes(ranged=3), 3)


def test_gq50_a_riddle_needs_a_solution_stone():
    assert visiting("riddle-1").state.active == 1


@pytest.mark.parametrize(
    ("abbey", "allowed"),
    [("abbey-1", {MAGIC, MELEE}), ("abbey-2", {RANGED, MELEE}), ("abbey-3", {MAGIC, RANGED})],
)
def test_gq51_each_abbey_has_two_trials_at_minus_1_and_failing_is_free(abbey, allowed):
    assert allowed_skills(visiting(abbey, "bard"), EnterAbbey) == allowed
    for skill in allowed:
        table = visiting(abbey, "bard")
        table.take_step(EnterAbbey(abbey, Approach(skill)), 3, 3)
        assert (table.state.trial.target, hero(table).health, hero(table).gold) == (5, 3, 3)
        assert (table.state.face_up, len(table.state.abbey_rewards)) == ({"B6": [abbey]}, 3)


def entered(prize):
    table = visiting("abbey-1")
    table.take_step(EnterAbbey("abbey-1", Approach(MELEE)), 3, 3, Reward(counter=prize))
    assert (table.state.removed[-1], len(table.state.abbey_rewards)) == ("abbey-1", 2)
    return table


def test_gq51_one_abbey_holds_a_clue():
    table = entered("clue-17")
    table.take_step(Assign(0, "clue-17", MAGIC))
    assert held(hero(table).book) == ["clue-17"]


def test_gq51_one_abbey_holds_excalibur():
    assert held(hero(entered("excalibur")).items) == ["excalibur"]


def test_gq51_one_abbey_holds_a_wraith_that_is_fought_at_once():
    table = entered("abbey-wraith")
    attack(table, MELEE, 3, 4)
    table.take_step(Assign(0, "clue-18", MELEE))
    assert (held(hero(table).book), table.state.face_up) == (["clue-18"], {})


def test_gq51_an_unbeaten_wraith_stays():
    table = entered("abbey-wraith")
    attack(table, MELEE, 4, 4)
    assert (hero(table).health, table.state.face_up) == (3, {"B6": ["abbey-wraith"]})


def test_gq52_the_cart_maker_becomes_the_cart_for_4_gold():
    table = visiting("cart-maker", gold=5)
    table.take_step(BuyCart("cart-maker"))
    assert (held(hero(table).items), hero(table).gold, table.state.face_up) == (["cart"], 1, {})
