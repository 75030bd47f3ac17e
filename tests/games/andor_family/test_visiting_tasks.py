"""The wells, the potion, the letters and the troll."""

import pytest

from app.games.andor_family.data.heroes import HeroKind
from app.games.andor_family.data.tokens import Fog, Thing
from app.games.andor_family.rules import errands, looks, mine
from tests.games.andor_family.tables import (
    BLANK,
    FLASH,
    SWORD,
    TORCH,
    arrange,
    end_turn,
    find,
    hero,
    night,
    pass_turn,
    route_to,
    stay,
    steps,
    stop_at,
    table_of,
    take_the,
    walk,
)

WELLS = ["well-1", "well-2", "well-3"]


def test_af49_wells_start_dirty_and_neither_one_hero_nor_a_night_changes_that():
    table = table_of(challenge="3")
    stop_at(table, "well-1")
    assert table.waiting_for == (1,)
    table.state.books = []
    night(table, 1)
    assert (table.state.dirty_wells, table.state.full_wells) == (WELLS, [])


def test_af49_a_second_hero_cleans_the_well_beside_a_sleeper_and_it_fills_that_night():
    table = table_of(tasks="6,7")
    arrange(table, 1, space="well-1", discs=0, asleep=True)
    walk(table, "well-1")
    assert (table.state.dirty_wells, table.state.full_wells) == (["well-2", "well-3"], [])
    night(table, 1)
    assert table.state.full_wells == ["well-1"]


def test_af49_passing_through_cleans_nothing():
    table = table_of(tasks="6,7")
    table.state.fog = {}
    arrange(table, 1, space="well-1")
    assert "well-1" in route_to(table, "fog-17")
    walk(table, "fog-17")
    assert table.state.dirty_wells == WELLS


def test_af49_the_third_clean_well_completes_the_task():
    table = table_of(tasks="6,7")
    done = []
    for well in WELLS:
        arrange(table, 1 - table.state.active, space=well)
        stop_at(table, well)
        done.append(table.state.done)
    assert done == [[], [], [7]]


def test_af50_two_gold_buy_the_potion_from_reka_and_the_hero_keeps_it():
    table = table_of(challenge="4")
    find(table, Fog.REKA, bag=[Thing.GOLD] * 4)
    table.take_step(errands.BuyPotion())
    assert (table.state.done, hero(table).has_potion) == ([8], True)
    assert hero(table).bag == [Thing.GOLD] * 2
    assert list(table.actions()) == ["Buy a torch", "Put down gold", "End turn"]


def test_af50_both_gold_must_be_in_the_heros_own_bag():
    table = table_of(challenge="4")
    arrange(table, 1, space="fog-04", bag=[Thing.GOLD])
    find(table, Fog.REKA, bag=[Thing.GOLD])
    assert errands.BuyPotion() not in steps(table)


def test_af50_the_merchant_has_no_potion():
    table = table_of(challenge="4")
    table.state.reka = "fog-04"
    stop_at(table, "merchant", bag=[Thing.GOLD] * 2)
    assert list(table.actions()) == ["Buy a torch", "Put down gold", "End turn"]


def test_af50_nor_has_reka_in_a_game_without_the_task():
    table = table_of(challenge="1")
    find(table, Fog.REKA, bag=[Thing.GOLD] * 2)
    assert list(table.actions()) == ["Buy a torch", "Put down gold", "End turn"]


def letter_table(**options):
    """Messenger 1 has the archer's letter, and messenger 2 the warrior's."""
    table = table_of(challenge="4", **options)
    kinds = [HeroKind.ARCHER, HeroKind.WARRIOR, HeroKind.DWARF, HeroKind.MAGICIAN]
    table.state.letters = dict(zip(sorted(table.state.letters), kinds, strict=True))
    return table


def read(table, messenger):
    stop_at(table, messenger)
    table.take_step(errands.ReadLetter())


def test_af51_all_four_letters_are_dealt_even_for_two_heroes():
    letters = table_of(challenge="4").state.letters
    assert sorted(letters) == ["messenger-1", "messenger-2", "messenger-3", "messenger-4"]
    assert set(letters.values()) == set(HeroKind)


def test_af51_case13_the_letter_of_another_stays_and_only_the_looker_sees_it():
    table = letter_table()
    read(table, "messenger-1")
    faces = [table.view(*seats).letters["messenger-1"] for seats in [(0,), (1,), ()]]
    assert faces == [HeroKind.ARCHER, None, None]
    assert table.told(0) == table.told(1)
    assert table.told(1) == [
        "Ann looks at the letter and leaves it with the north messenger. "
        "Hush: whose it is stays a secret!"
    ]
    assert (len(table.state.letters), hero(table).has_letter) == (4, False)


def test_af51_each_hero_openly_takes_their_own_and_the_rest_then_leave_the_game():
    table = letter_table()
    read(table, "messenger-2")
    assert table.told() == ["Ann finds the warrior's blue letter!"]
    assert (hero(table).has_letter, len(table.state.letters), table.state.done) == (True, 3, [])
    read(table, "messenger-1")
    assert (table.state.done, table.state.letters) == ([9], {})


def test_af51_a_letter_that_leaves_the_game_is_no_longer_a_secret_to_hide():
    table = letter_table(memory_aid="off")
    read(table, "messenger-3")
    read(table, "messenger-1")
    read(table, "messenger-2")
    assert (table.state.done, table.state.looked) == ([9], {})
    assert "Hide what I saw" not in table.actions(seat=0)


def test_af51_one_person_with_two_heroes_sees_what_each_saw_but_each_fetches_their_own():
    table = letter_table()
    read(table, "messenger-1")
    read(table, "messenger-2")
    letters = table.view(0, 1).letters
    assert (letters["messenger-1"], letters["messenger-2"]) == ("archer", "warrior")
    assert [one.has_letter for one in table.state.heroes] == [False, False]
    read(table, "messenger-2")
    assert hero(table).has_letter


def test_af51_without_the_memory_aid_a_forgotten_letter_can_be_read_again():
    table = letter_table(memory_aid="off")
    read(table, "messenger-1")
    take_the(table, looks.HideGlimpses, seat=0)
    pass_turn(table)
    read(table, "messenger-1")
    assert table.view(0).letters["messenger-1"] is HeroKind.ARCHER


def at_the_troll(heroes="warrior archer", **fields):
    table = table_of(heroes, challenge="4", dragon=10)
    table.state.troll = "cave-1"
    stop_at(table, "cave-1", **fields)
    return table


def test_af52_the_troll_may_start_in_any_cave():
    caves = {table_of(challenge="4", seed=str(seed)).state.troll for seed in range(20)}
    assert caves == {"cave-1", "cave-2", "cave-3"}


@pytest.mark.parametrize("roll", [1, 2, 3])
def test_af52_a_torch_scares_him_to_the_cave_of_a_red_roll_and_the_dragon_stays(roll):
    table = at_the_troll()
    table.take_step(mine.RollForTorch(), BLANK, TORCH, BLANK, BLANK, roll)
    assert (table.state.troll, table.state.dragon) == (f"cave-{roll}", 10)
    assert [one.faced_troll for one in table.state.heroes] == [True, False]


@pytest.mark.parametrize(
    ("heroes", "faces"), [("warrior archer", [SWORD] * 4), ("magician archer", [FLASH])]
)
def test_af52_swords_and_flashes_never_do_and_there_is_one_roll_a_turn(heroes, faces):
    table = at_the_troll(heroes, bag=[Thing.SWORD])
    table.take_step(mine.RollForTorch(), *faces)
    assert (hero(table).faced_troll, table.state.battles) == (False, {})
    assert (table.waiting_for, Thing.SWORD in table.state.heroes[0].bag) == ((1,), True)


def test_af52_a_hero_who_has_succeeded_cannot_try_again():
    table = at_the_troll(bag=[Thing.TORCH, Thing.TORCH])
    table.take_step(mine.RollForTorch(), BLANK, BLANK, BLANK, BLANK)
    table.take_step(mine.UseTorch(), 1)
    end_turn(table)
    pass_turn(table)
    stay(table)
    assert list(table.actions()) == ["Put down a torch", "End turn"]


def test_af52_when_every_hero_has_succeeded_he_is_gone():
    table = at_the_troll(bag=[Thing.TORCH])
    table.take_step(mine.RollForTorch(), BLANK, BLANK, BLANK, BLANK)
    table.take_step(mine.UseTorch(), 3)
    assert (table.state.done, hero(table).bag) == ([], [])
    stop_at(table, "cave-3")
    table.take_step(mine.RollForTorch(), TORCH, BLANK, BLANK)
    assert (table.state.done, table.state.troll) == ([10], None)
