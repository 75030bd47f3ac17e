from fractions import Fraction

import pytest

from app.games.andor_family.data.tokens import Thing
from app.games.andor_family.rules import battle, day, mine
from app.games.andor_family.state import Battle
from tests.games.andor_family.tables import (
    BLANK,
    FLASH,
    SWORD,
    TORCH,
    arrange,
    end_turn,
    gors_out,
    hero,
    night,
    offer,
    pass_turn,
    reserve,
    stay,
    stop_at,
    table_of,
    walk,
)
from tests.support.text import english


def dice(table, seat=0):
    return table.state.dice_in_hand(hero(table, seat))


def archer_has_two_swords_on_mountain_5(partner="warrior", **arranged):
    table = table_of(f"archer {partner}", gors=[5], **arranged)
    stop_at(table, "gor-5")
    table.take_step(battle.Fight(), SWORD, SWORD, BLANK)
    return table


def test_af20_fighting_is_optional():
    table = table_of(gors=[4])
    stop_at(table, "gor-4")
    table.take_step(day.EndTurn())
    assert (gors_out(table), table.waiting_for) == ([4], (1,))


def test_af20_there_is_no_fight_without_a_gor():
    table = table_of(gors=[1])
    stop_at(table, "gor-4", bag=[Thing.SWORD])
    assert list(table.actions()) == ["Put down a sword", "End turn"]


def test_af20_a_cave_with_the_number_of_a_gor_is_no_battlefield():
    table = table_of(gors=[1])
    stop_at(table, "cave-1")
    assert table.waiting_for == (1,)


@pytest.mark.parametrize(("number", "left"), [(4, []), (5, [5])])
def test_af20_two_swords_win_in_a_forest_but_not_on_a_mountain(number, left):
    table = table_of(gors=[number])
    stop_at(table, f"gor-{number}")
    table.take_step(battle.Fight(), SWORD, TORCH, SWORD, BLANK)
    assert gors_out(table) == left


def test_af20_one_roll_a_turn_and_each_sword_stays_in_its_slot():
    table = table_of(gors=[5])
    stop_at(table, "gor-5", bag=[Thing.GOLD])
    table.take_step(battle.Fight(), SWORD, BLANK, BLANK, BLANK)
    assert "Fight the Gor" not in table.actions()
    assert (table.state.open_slots("gor-5"), dice(table)) == (2, 3)


@pytest.mark.parametrize(
    ("kind", "forest", "mountain"),
    [
        ("warrior", Fraction(11, 16), Fraction(5, 16)),
        ("archer", Fraction(7, 27), Fraction(1, 27)),
        ("dwarf", Fraction(7, 27), Fraction(1, 27)),
        ("magician", Fraction(1, 2), Fraction(1, 2)),
    ],
)
def test_af20_the_roll_shows_its_odds_of_winning(kind, forest, mountain):
    partner = "archer" if kind == "warrior" else "warrior"
    for space, odds in {"gor-4": forest, "gor-5": mountain}.items():
        table = table_of(f"{kind} {partner}", gors=[4, 5])
        stop_at(table, space)
        assert offer(table, battle.Fight).odds == odds


def test_af21_af20_af24_case5_a_friend_finishes_the_battle():
    table = archer_has_two_swords_on_mountain_5(dragon=10)
    assert (table.state.open_slots("gor-5"), dice(table)) == (1, 1)
    stop_at(table, "gor-5")
    assert offer(table, battle.Fight).odds == Fraction(15, 16)
    table.take_step(battle.Fight(), SWORD, SWORD, SWORD, BLANK)
    assert (gors_out(table), reserve(table), table.state.dragon) == ([], 7, 11)
    assert (dice(table, 0), dice(table, 1)) == (3, 4)


def test_af21_a_hero_goes_on_with_the_dice_still_in_hand():
    table = archer_has_two_swords_on_mountain_5()
    pass_turn(table)
    stay(table)
    assert offer(table, battle.Fight).odds == Fraction(1, 3)
    table.take_step(battle.Fight(), SWORD)
    assert gors_out(table) == []


def test_af21_af52_case6_dice_left_behind_are_missing_at_the_troll():
    table = archer_has_two_swords_on_mountain_5(tasks="9,10")
    table.state.troll = "cave-2"
    pass_turn(table)
    walk(table, "cave-2")
    assert offer(table, mine.RollForTorch).odds == Fraction(1, 6)
    table.take_step(mine.RollForTorch(), BLANK)
    assert table.state.battles == {"gor-5": Battle(dice=[0, 0])}


def test_af21_too_few_dice_to_win_may_still_add_a_sword():
    table = table_of("archer warrior", gors=[4, 5])
    table.state.battles["gor-5"] = Battle(dice=[0, 0])
    stop_at(table, "gor-4")
    assert offer(table, battle.Fight).odds == 0
    table.take_step(battle.Fight(), SWORD)
    assert (table.state.open_slots("gor-4"), dice(table)) == (1, 0)


def test_af21_with_no_dice_a_hero_can_only_use_tokens():
    table = table_of("archer warrior", gors=[4, 5])
    table.state.battles = {"gor-5": Battle(dice=[0, 0]), "gor-4": Battle(dice=[0])}
    stop_at(table, "gor-4", bag=[Thing.SWORD])
    assert "Fight the Gor" not in table.actions()
    table.take_step(battle.PlaceSword())
    assert (gors_out(table), dice(table)) == ([5], 1)


def test_af22_a_sword_token_finishes_what_the_roll_began():
    table = table_of("archer warrior", gors=[4])
    stop_at(table, "gor-4", bag=[Thing.SWORD])
    table.take_step(battle.Fight(), SWORD, BLANK, BLANK)
    table.take_step(battle.PlaceSword())
    assert (gors_out(table), hero(table).bag, dice(table)) == ([], [], 3)


def test_af22_the_dice_are_rolled_before_any_token_is_used():
    table = table_of("archer warrior", gors=[4])
    stop_at(table, "gor-4", bag=[Thing.SWORD] * 2)
    assert list(table.actions()) == ["Fight the Gor", "Put down a sword", "End turn"]


def test_af22_a_token_left_in_a_slot_betters_the_next_odds():
    table = table_of("warrior archer", gors=[4])
    stop_at(table, "gor-4", bag=[Thing.SWORD])
    table.take_step(battle.Fight(), BLANK, BLANK, BLANK, BLANK)
    table.take_step(battle.PlaceSword())
    stop_at(table, "gor-4")
    assert offer(table, battle.Fight).odds == Fraction(19, 27)


def test_af22_even_the_magician_can_win_with_tokens_alone():
    table = table_of("magician warrior", gors=[4])
    stop_at(table, "gor-4", bag=[Thing.SWORD] * 3)
    table.take_step(battle.Fight(), BLANK)
    table.take_step(battle.PlaceSword())
    table.take_step(battle.PlaceSword())
    assert (gors_out(table), hero(table).bag) == ([], [Thing.SWORD])


def test_af22_a_placed_token_is_lost_when_the_gor_escapes():
    table = table_of(gors=[5])
    stop_at(table, "gor-5", bag=[Thing.SWORD])
    table.take_step(battle.Fight(), BLANK, BLANK, BLANK, BLANK)
    assert english(offer(table, battle.PlaceSword).about) == "Lost if the battle is not won today"
    table.take_step(battle.PlaceSword())
    end_turn(table)
    night(table, 1)
    assert (table.state.battles, hero(table).bag, table.state.lying_on("gor-5")) == ({}, [], [])


@pytest.mark.parametrize(("face", "left"), [(FLASH, []), (TORCH, [5]), (BLANK, [5])])
def test_af23_a_flash_wins_outright(face, left):
    table = table_of("magician warrior", gors=[5])
    stop_at(table, "gor-5")
    table.take_step(battle.Fight(), face)
    assert gors_out(table) == left


def test_af23_a_flash_frees_the_dice_of_others():
    table = archer_has_two_swords_on_mountain_5(partner="magician")
    stop_at(table, "gor-5")
    table.take_step(battle.Fight(), FLASH)
    assert (dice(table), table.state.dragon) == (3, 11)


def test_af24_extra_swords_are_wasted():
    table = table_of(dragon=10, gors=[4, 7])
    stop_at(table, "gor-4")
    table.take_step(battle.Fight(), SWORD, SWORD, SWORD, SWORD)
    assert (gors_out(table), table.state.dragon, table.state.gors_beaten) == ([7], 11, 1)
    assert (table.state.battles, dice(table)) == ({}, 4)


def test_af24_a_failed_roll_costs_nothing():
    table = table_of(dragon=10, gors=[4])
    stop_at(table, "gor-4")
    table.take_step(battle.Fight(), BLANK, TORCH, BLANK, BLANK)
    assert (hero(table).discs, dice(table), table.state.dragon) == (5, 4, 10)
    assert table.state.battles == {}


@pytest.mark.parametrize("cloud", [17, 18])
def test_af25_the_dragon_never_retreats_beyond_the_last_cloud(cloud):
    table = table_of(dragon=cloud, gors=[4])
    stop_at(table, "gor-4")
    table.take_step(battle.Fight(), SWORD, SWORD, BLANK, BLANK)
    assert (table.state.dragon, gors_out(table)) == (18, [])


def test_af44_three_forts_fall_to_two_swords_or_a_flash_and_the_dragon_stays():
    table = table_of("warrior magician", challenge="2", dragon=9)
    assert table.state.forts == ["gor-1", "gor-4", "gor-6"]
    stop_at(table, "gor-1")
    table.take("Fight the fort", SWORD, SWORD, BLANK, BLANK)
    stop_at(table, "gor-4")
    table.take("Fight the fort", FLASH)
    stop_at(table, "gor-6", bag=[Thing.SWORD])
    table.take("Fight the fort", SWORD, BLANK, BLANK, BLANK)
    assert (table.state.forts, table.state.done) == (["gor-6"], [])
    table.take_step(battle.PlaceSword())
    assert (table.state.forts, table.state.done, table.state.dragon) == ([], [3], 9)


def test_af44_at_night_progress_is_lost_and_gors_pass_through_forts():
    table = table_of(challenge="2", gors=[5, 6])
    stop_at(table, "gor-4")
    table.take("Fight the fort", SWORD, BLANK, BLANK, BLANK)
    assert table.state.open_slots("gor-4") == 1
    night(table, 1)
    assert (table.state.open_slots("gor-4"), gors_out(table)) == (2, [4, 5, 8])
    assert table.state.forts == ["gor-1", "gor-4", "gor-6"]


def test_af45_af44_case10_the_gor_behind_a_fort_is_safe_in_the_turn_that_it_falls():
    table = table_of(challenge="2", dragon=9, gors=[4])
    stop_at(table, "gor-4", bag=[Thing.SWORD, Thing.SWORD])
    assert "Fight the Gor" not in table.actions()
    table.take("Fight the fort", SWORD, SWORD, SWORD, SWORD)
    state = table.state
    assert (state.forts, state.dragon, gors_out(table)) == (["gor-1", "gor-6"], 9, [4])
    assert state.open_slots("gor-4") == 2
    assert (table.waiting_for, Thing.SWORD in table.state.heroes[0].bag) == ((1,), True)


def test_af45_the_next_hero_may_attack_the_gor_behind_a_fallen_fort():
    table = table_of(challenge="2", gors=[4])
    arrange(table, 1, space="gor-4")
    stop_at(table, "gor-4", bag=[Thing.SWORD, Thing.SWORD])
    table.take("Fight the fort", BLANK, BLANK, BLANK, BLANK)
    table.take_step(battle.PlaceSword())
    table.take_step(battle.PlaceSword())
    assert table.waiting_for == (1,)
    stay(table)
    table.take_step(battle.Fight(), SWORD, SWORD, BLANK)
    assert gors_out(table) == []
