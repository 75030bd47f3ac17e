import pytest

from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED
from app.games.grail_quest.data.types import Asset
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.queries.payments import REAL_HEALTH, Payment
from app.games.grail_quest.rules.clues import TakeClue, TryForClue
from app.games.grail_quest.rules.encounters import EnterAbbey, TakeLesson
from app.games.grail_quest.rules.fights import Attack, IgnoreEnemy, LoseFight, Refight
from app.games.grail_quest.rules.items import TakeItem
from app.games.grail_quest.rules.market import Buy, OpenMarket
from app.games.grail_quest.rules.transport import OpenPortal
from app.games.grail_quest.rules.turn import EndTurn
from tests.games.grail_quest.tables import (
    MELEE_CLUES,
    arrange,
    attack,
    cubes,
    fill_bag,
    give,
    go,
    held,
    hero,
    lay,
    meet,
    moves,
    offered,
    pass_turn,
    prove,
    search,
    skills,
    stay,
    table_of,
)


def test_gq16_gq67_case17_galahad_takes_a_clue_that_he_uncovers_without_a_roll():
    table = table_of()
    fill_bag(table, "boat")
    lay(table, "A3", "clue-01", covered=True)
    go(table, "A3")
    table.take_step(TakeClue("clue-01"), "boat")
    assert (held(hero(table).book), skills(table)) == (["clue-01"], (5, 5, 7))
    assert table.state.face_up == {"L4": ["boat"]}


@pytest.mark.parametrize("skill", [MAGIC, RANGED])
def test_gq16_case17_a_clue_that_was_face_up_takes_galahad_a_trial(skill):
    table = table_of()
    meet(table, "clue-01")
    assert not offered(table, TakeClue)
    table.take_step(TryForClue("clue-01", Approach(skill)), 2, 2)
    assert (table.state.trial.target, hero(table).book) == (3, [])


def test_gq16_the_clue_is_free_only_in_the_turn_that_he_uncovers_it():
    table = table_of()
    meet(table, "clue-01", covered=True)
    table.take_step(EndTurn())
    pass_turn(table)
    stay(table)
    assert (len(offered(table, TryForClue)), offered(table, TakeClue)) == (2, [])


def test_gq16_another_hero_must_try_for_a_clue_just_uncovered():
    table = table_of("bard")
    meet(table, "clue-01", covered=True)
    assert (len(offered(table, TryForClue)), offered(table, TakeClue)) == (2, [])


@pytest.mark.parametrize(("start", "end"), [("B6", "B5"), ("C1", "C7"), ("E2", "E7"), ("L4", "L2")])
def test_gq17_morgaine_needs_no_roll_for_a_passage_and_no_gold_for_the_lake(start, end):
    table = table_of("morgaine bard")
    arrange(table, space=start, gold=0)
    go(table, end)
    assert (hero(table).space, hero(table).gold) == (end, 0)


def test_gq17_morgaine_too_must_leave_the_cart():
    table = table_of("morgaine bard")
    arrange(table, space="B3")
    give(table, items=["cart"])
    go(table, "B5")
    assert (hero(table).space, table.state.face_up) == ("B5", {"B3": ["cart"]})


def test_gq18_the_bard_walks_past_an_enemy_but_not_past_a_covered_counter():
    table = table_of("bard")
    lay(table, "A3", "giant")
    lay(table, "A5", "wolves", covered=True)
    assert "A5" in moves(table)
    assert "A4" not in moves(table)


@pytest.mark.parametrize("covered", [False, True])
def test_gq18_the_bard_may_ignore_an_enemy_and_still_act(covered):
    table = table_of("bard galahad")
    meet(table, "giant", "compass", covered=covered)
    table.take_step(IgnoreEnemy())
    table.take_step(TakeItem("compass"))
    assert (hero(table).health, table.state.face_up) == (3, {"B6": ["giant"]})


def test_gq18_the_bard_may_ignore_the_abbey_wraith():
    table = table_of("bard galahad")
    meet(table, "abbey-1", space="B5")
    wraith = next(it for it in table.state.abbey_rewards if it.counter == "abbey-wraith")
    table.take_step(EnterAbbey("abbey-1", Approach(MAGIC)), 1, 1, wraith)
    table.take_step(IgnoreEnemy())
    assert (hero(table).health, table.state.face_up) == (3, {"B5": ["abbey-wraith"]})


def test_gq18_the_bard_cannot_back_out_of_a_fight_that_he_has_begun():
    table = table_of("bard")
    meet(table, "red-knight")
    attack(table, MELEE, 1, 1)
    assert (len(offered(table, Attack)), offered(table, IgnoreEnemy)) == (3, [])


def test_gq19_the_centaur_can_buy_no_chain_mail_and_no_boots():
    table = table_of("centaur")
    arrange(table, gold=9)
    meet(table, "large-market")
    wares = ("chain-mail", "boots", "shield", "helmet", "horse", "bow")
    table.take_step(OpenMarket("large-market"), *wares)
    assert [step.ware for step in offered(table, Buy)] == ["shield", "helmet", "horse", "bow"]


def losing_amazon(enemy, items=(), **fields):
    table = table_of("amazon bard")
    arrange(table, **fields)
    give(table, items=items)
    meet(table, enemy)
    attack(table, MAGIC, 6, 6)
    return table


def test_gq20_case19_the_amazon_pays_1_health_to_fight_again_and_has_no_penalty():
    table = table_of("amazon bard")
    meet(table, "giant")
    attack(table, MELEE, 3, 3)
    assert table.state.trial.target == 4
    table.take_step(Refight(REAL_HEALTH))
    attack(table, MELEE, 1, 3)
    assert (hero(table).health, hero(table).cubes, hero(table).gold) == (3, cubes(melee=3), 4)


def test_gq20_she_may_accept_the_loss_instead():
    table = losing_amazon("giant")
    table.take_step(LoseFight())
    assert (hero(table).health, table.state.active) == (2, 1)


def test_gq20_she_may_pay_again_and_again_but_never_her_last_point():
    table = losing_amazon("goblin")
    for _ in range(3):
        table.take_step(Refight(REAL_HEALTH))
        attack(table, MAGIC, 6, 6)
    assert (hero(table).health, hero(table).gold, table.state.active) == (1, 0, 1)


def test_gq20_armor_or_the_armband_may_pay():
    table = losing_amazon("goblin", ["helmet", "armband"], health=1)
    assert [step.payment for step in offered(table, Refight)] == [
        Payment(Asset.HEALTH, item="helmet"),
        Payment(Asset.GOLD),
    ]


def test_gq20_gq41_the_payment_does_not_feed_the_shade():
    table = losing_amazon("shade")
    table.take_step(Refight(REAL_HEALTH))
    assert (hero(table).health, table.state.shade_health) == (3, 0)


def test_gq20_the_gladiator_starts_again_at_the_first_trial():
    table = table_of("gladiator bard")
    meet(table, "red-knight")
    attack(table, MELEE, 1, 1)
    attack(table, MELEE, 6, 6)
    table.take_step(Refight(REAL_HEALTH))
    attack(table, MELEE, 1, 1)
    assert table.state.lying_at("B6") == ["red-knight"]
    attack(table, MELEE, 1, 1)
    assert held(hero(table).items) == ["red-shield"]


def test_gq21_the_gnome_adds_two_skills_and_the_first_sets_the_modifier_and_the_cubes():
    table = table_of("gnome bard")
    meet(table, "troll")
    attack(table, MELEE, 1, 2, added=MAGIC)
    assert (table.state.trial.target, hero(table).cubes) == (2 + 3 - 2, cubes(melee=2))


def test_gq21_the_gnome_rolls_the_dice_of_either_skill_even_one_that_is_not_allowed():
    table = table_of("gnome bard")
    arrange(table, cubes=cubes(melee=6))
    meet(table, "wisp")
    attack(table, MAGIC, 6, 6, 2, 3, added=MELEE)
    assert (table.state.trial.target, hero(table).cubes) == (5, cubes(magic=2, melee=6))


def test_gq21_gq39_case15_against_grey_the_gnome_adds_only_skills_tied_for_fewest_cubes():
    table = table_of("gnome bard")
    arrange(table, cubes=cubes(melee=4))
    meet(table, "nightmare")
    approaches = [step.approach for step in offered(table, Attack)]
    assert approaches == [Approach(MAGIC, RANGED), Approach(RANGED, MAGIC)]
    attack(table, MAGIC, 2, 3, added=RANGED)
    assert table.state.trial.target == 5
    assert (hero(table).cubes, hero(table).gold) == (cubes(magic=2, melee=4), 4)


def test_gq21_against_grey_the_gnome_adds_nothing_without_a_tie():
    table = table_of("gnome")
    arrange(table, cubes=cubes(ranged=1, melee=1))
    meet(table, "nightmare")
    assert offered(table, Attack) == [Attack(Approach(MAGIC))]


@pytest.mark.parametrize(("melee", "added"), [(0, None), (9, MELEE)])
def test_gq21_at_a_teacher_the_gnome_adds_a_skill_only_if_its_dice_help_him_fail(melee, added):
    table = table_of("gnome")
    arrange(table, cubes=cubes(melee=melee))
    meet(table, "mirabar")
    assert offered(table, TakeLesson) == [TakeLesson("mirabar", Approach(MAGIC, added))]


def test_gq21_gq65_the_gnome_adds_a_skill_at_the_grail_and_the_modifier_counts_once():
    table = table_of("gnome")
    give(table, book=MELEE_CLUES | {"clue-01": "magic"})
    search(table)
    prove(table, "clue-06", 1, 1)
    assert table.state.trial.target == 5 + 4 - 3


@pytest.mark.parametrize(
    ("counter", "step", "target"),
    [
        ("nightmare", Attack(Approach(MELEE)), 6),
        ("nightmare", Attack(Approach(MAGIC)), 7),
        ("wisp", Attack(Approach(MAGIC)), 6),
        ("clue-05", TryForClue("clue-05", Approach(MAGIC)), 6),
        ("clue-05", TryForClue("clue-05", Approach(RANGED)), 5),
        ("abbey-1", EnterAbbey("abbey-1", Approach(MAGIC)), 6),
        ("land-portal", OpenPortal("land-portal", Approach(MAGIC)), 7),
        ("mirabar", TakeLesson("mirabar", Approach(MAGIC)), 7),
    ],
)
def test_gq22_the_shaman_has_1_more_against_grey_and_in_peaceful_magic(counter, step, target):
    table = table_of("shaman bard")
    meet(table, counter)
    table.take_step(step, 6, 6)
    assert table.state.trial.target == target


def test_gq22_the_shaman_has_1_more_in_a_magic_grail_trial():
    table = table_of("shaman")
    give(table, book=MELEE_CLUES | {"clue-01": "magic"})
    search(table)
    prove(table, "clue-01", 3, 4)
    assert (table.state.trial.target, table.state.trial.passed) == (7, True)
