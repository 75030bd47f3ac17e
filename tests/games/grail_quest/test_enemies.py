import pytest

from app.games.grail_quest.data.counters import ENEMIES
from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED, Skill
from app.games.grail_quest.data.types import Asset
from app.games.grail_quest.queries.payments import Payment
from app.games.grail_quest.rules.bonuses import Assign
from app.games.grail_quest.rules.fights import Attack
from app.games.grail_quest.rules.health import TakeHarm
from app.games.grail_quest.rules.payments import Forfeit
from tests.games.grail_quest.tables import (
    allowed_skills,
    arrange,
    attack,
    cubes,
    give,
    held,
    hero,
    meet,
    offered,
    pass_turn,
    stay,
    table_of,
)

GREY = (0, 0, 0)
# The modifiers in magic, ranged and melee; the cost of a loss; the cubes, gold and clue of a win.
FIGURES = {
    "wolves": ((None, 0, 0), "1 health", (1, 0, None)),
    "goblin": ((0, 0, 0), "1 gold", (1, 1, None)),
    "highwayman": ((None, 0, -1), "1 gold", (1, 2, None)),
    "wild-boar": ((None, 0, -1), "1 health", (2, 0, None)),
    "wisp": ((0, None, None), "1 cube", (2, 0, None)),
    "skeleton": ((0, None, 0), "1 health", (1, 1, None)),
    "harpy": ((-1, 0, None), "1 health", (1, 1, None)),
    "saxon-raiders": ((None, -1, 0), "1 health", (1, 2, None)),
    "bog-hag": ((-1, -2, None), "1 cube", (2, 2, None)),
    "troll": ((-1, None, -2), "1 health", (2, 2, None)),
    "ogre": ((None, -1, -1), "1 health", (2, 1, None)),
    "sorcerer": ((-1, None, -2), "1 health", (2, 2, None)),
    "giant": ((-2, -2, -3), "2 health", (3, 3, None)),
    "wyvern": ((-2, -1, None), "1 health", (2, 3, None)),
    "doppelganger": (GREY, "1 cube", (2, 1, None)),
    "nightmare": (GREY, "1 health", (2, 2, None)),
    "red-knight": ((-1, -1, 0), "1 health", None),
    "shade": ((0, None, -2), "1 health", None),
    "green-knight": ((-2, None, -1), "1 health", (1, 0, "clue-15")),
    "questing-beast": ((-2, -1, None), "1 health", (1, 0, "clue-16")),
    "abbey-wraith": (GREY, "1 health", (1, 0, "clue-18")),
}


def facing(enemy, heroes="galahad bard", **fields):
    table = table_of(heroes)
    arrange(table, **fields)
    meet(table, enemy)
    return table


def modifiers_of(enemy):
    pairs = zip(Skill, FIGURES[enemy][0], strict=True)
    return {skill: modifier for skill, modifier in pairs if modifier is not None}


def test_gq42_there_are_no_other_enemies():
    assert set(ENEMIES) == set(FIGURES)


@pytest.mark.parametrize("enemy", FIGURES)
def test_gq38_gq42_each_enemy_is_fought_in_its_skills_with_their_modifiers(enemy):
    table = facing(enemy, "bard galahad")
    before, modifiers = table.match, {}
    for skill in allowed_skills(table, Attack):
        table.match = before
        attack(table, skill, 6, 6)
        modifiers[skill] = table.state.trial.target - 6
    assert modifiers == modifiers_of(enemy)


@pytest.mark.parametrize("enemy", FIGURES)
def test_gq38_gq42_each_enemy_takes_its_penalty_and_stays(enemy):
    table = facing(enemy, gold=4, cubes=cubes(melee=2))
    attack(table, next(iter(modifiers_of(enemy))), 6, 6)
    ann = hero(table)
    lost = {"health": 4 - ann.health, "gold": 4 - ann.gold, "cube": 2 - ann.cubes[MELEE]}
    assert [f"{count} {what}" for what, count in lost.items() if count] == [FIGURES[enemy][1]]
    assert (ann.space, table.state.face_up, table.state.active) == ("B6", {"B6": [enemy]}, 1)


@pytest.mark.parametrize("enemy", [enemy for enemy in FIGURES if FIGURES[enemy][2]])
def test_gq38_gq42_each_enemy_gives_its_reward_and_leaves_the_game(enemy):
    count, gold, clue = FIGURES[enemy][2]
    skill = next(iter(modifiers_of(enemy)))
    table = facing(enemy, gold=0)
    attack(table, skill, 1, 1)
    if clue:
        table.take_step(offered(table, Assign)[0])
    assert (hero(table).cubes, hero(table).gold) == (cubes(**{skill: count}), gold)
    assert held(hero(table).book) == ([clue] if clue else [])
    assert (table.state.face_up, table.state.removed[-1]) == ({}, enemy)


def test_gq38_a_loss_ends_the_turn_and_staying_means_another_fight():
    table = table_of()
    meet(table, "wolves", "compass")
    attack(table, MELEE, 6, 6)
    assert table.state.active == 1
    pass_turn(table)
    stay(table)
    assert {type(offer.step) for offer in table.offers()} == {Attack}


def test_gq38_the_player_picks_the_colour_of_a_lost_cube():
    table = facing("wisp", cubes=cubes(ranged=1, melee=4))
    attack(table, MAGIC, 6, 6)
    assert [step.payment.colour for step in offered(table, Forfeit)] == [RANGED, MELEE]
    table.take_step(Forfeit(Payment(Asset.CUBE, MELEE)))
    assert hero(table).cubes == cubes(ranged=1, melee=3)


@pytest.mark.parametrize("enemy", ["goblin", "wisp"])
def test_gq38_gold_or_cubes_that_a_hero_lacks_are_waived(enemy):
    table = facing(enemy, gold=0)
    attack(table, MAGIC, 6, 6)
    ann = hero(table)
    assert (ann.gold, ann.cubes, ann.health, table.state.active) == (0, cubes(), 4, 1)


@pytest.mark.parametrize("enemy", ["doppelganger", "nightmare", "abbey-wraith"])
@pytest.mark.parametrize(
    ("counts", "allowed"), [((2, 1, 2), {RANGED}), ((1, 4, 1), {MAGIC, MELEE})]
)
def test_gq39_a_grey_enemy_is_fought_in_a_skill_with_the_fewest_cubes(enemy, counts, allowed):
    assert allowed_skills(facing(enemy, cubes=cubes(*counts)), Attack) == allowed


def test_gq40_two_passes_in_any_skills_turn_the_red_knight_into_a_shield():
    table = facing("red-knight")
    attack(table, MELEE, 3, 4)
    attack(table, RANGED, 2, 2)
    ann = hero(table)
    assert (held(ann.items), ann.artificial_health, ann.cubes) == (["red-shield"], 1, cubes())
    assert table.state.face_up == {}


def test_gq40_case7_failing_the_second_trial_costs_1_health_and_the_first_pass():
    table = facing("red-knight")
    attack(table, MELEE, 3, 4)
    attack(table, MELEE, 4, 4)
    assert (hero(table).health, table.state.active) == (3, 1)
    pass_turn(table)
    stay(table)
    attack(table, MELEE, 1, 1)
    assert (table.state.face_up, len(offered(table, Attack))) == ({"B6": ["red-knight"]}, 3)


@pytest.mark.parametrize("die", [1, 6])
def test_gq41_beating_the_shade_pays_one_die_of_gold(die):
    table = facing("shade", gold=0)
    attack(table, MAGIC, 1, 1, die)
    assert (hero(table).gold, hero(table).cubes, table.state.face_up) == (die, cubes(), {})


def test_gq41_case8_each_health_that_the_shade_takes_adds_a_trial_for_everyone():
    table = facing("shade", "morgaine galahad")
    table.state.shade_health = 1
    attack(table, MAGIC, 2, 3)
    attack(table, MAGIC, 6, 2)
    assert (hero(table).health, table.state.shade_health) == (2, 2)
    arrange(table, 1, space="B6")
    stay(table)
    attack(table, MELEE, 1, 1)
    attack(table, MAGIC, 1, 1)
    attack(table, MELEE, 1, 1, 4)
    assert (hero(table, 1).gold, table.state.face_up) == (5, {})


@pytest.mark.parametrize("payment", [Payment(Asset.HEALTH, item="helmet"), Payment(Asset.GOLD)])
def test_gq41_the_shade_gains_nothing_from_armor_or_the_armband(payment):
    table = facing("shade")
    give(table, items=["helmet", "armband"])
    attack(table, MAGIC, 6, 6)
    table.take_step(TakeHarm(payment, 0, to_shade=True))
    assert (hero(table).health, table.state.shade_health) == (4, 0)


def test_gq41_the_shade_keeps_the_point_that_kills():
    table = facing("shade", health=1)
    attack(table, MAGIC, 6, 6)
    assert (hero(table).space, table.state.shade_health) == ("A7", 1)
