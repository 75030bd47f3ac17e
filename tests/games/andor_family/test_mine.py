from fractions import Fraction

import pytest

from app.games.andor_family.data.tokens import MineToken, Thing
from app.games.andor_family.rules import looks, mine
from tests.games.andor_family.tables import (
    BLANK,
    SWORD,
    TORCH,
    arrange,
    hero,
    light_up,
    look_at,
    mine_table,
    night,
    offer,
    pass_turn,
    stay,
    steps,
    stop_at,
    targets,
)
from tests.support.text import english


def at_a_cub(heroes="warrior archer", **fields):
    table = mine_table(heroes)
    table.state.mine["mine-01"] = MineToken.CUB
    stop_at(table, "mine-01", **fields)
    return table


def test_af30_stopping_reveals_nothing_and_searching_is_optional():
    table = at_a_cub()
    assert list(table.actions()) == ["Roll for a torch", "End turn"]
    assert table.view(0).mine["mine-01"] is None


def test_af30_a_torch_on_any_die_reveals_the_token():
    table = at_a_cub()
    table.take_step(mine.RollForTorch(), SWORD, BLANK, TORCH, BLANK)
    assert ("mine-01" in table.state.mine, hero(table).cubs) == (False, 1)


def test_af30_without_a_torch_the_hero_tries_again_on_a_later_turn():
    table = at_a_cub()
    table.take_step(mine.RollForTorch(), SWORD, SWORD, SWORD, BLANK)
    assert ("mine-01" in table.state.mine, table.waiting_for) == (True, (1,))
    pass_turn(table)
    stay(table)
    table.take_step(mine.RollForTorch(), TORCH, BLANK, BLANK, BLANK)
    assert hero(table).cubs == 1


def test_af30_af29_a_torch_token_works_only_after_a_miss_and_is_used_up():
    table = at_a_cub(bag=[Thing.TORCH])
    table.state.torches_on_sale = 2
    assert mine.UseTorch() not in steps(table)
    table.take_step(mine.RollForTorch(), BLANK, BLANK, BLANK, BLANK)
    assert mine.RollForTorch() not in steps(table)
    table.take_step(mine.UseTorch())
    assert (hero(table).cubs, hero(table).bag, table.state.torches_on_sale) == (1, [], 2)


def test_af30_there_is_nothing_to_search_in_a_hall():
    table = mine_table()
    stop_at(table, "mine-hall", bag=[Thing.TORCH])
    assert list(table.actions()) == ["Put down a torch", "End turn"]


@pytest.mark.parametrize(
    ("heroes", "odds"),
    [
        ("warrior archer", Fraction(671, 1296)),
        ("archer warrior", Fraction(91, 216)),
        ("dwarf warrior", Fraction(19, 27)),
        ("magician warrior", Fraction(1, 6)),
    ],
)
def test_af30_the_roll_shows_its_odds_of_a_torch(heroes, odds):
    assert offer(at_a_cub(heroes), mine.RollForTorch).odds == odds


def test_af31_a_dragon_token_advances_the_dragon():
    table = mine_table(dragon=10)
    light_up(table, MineToken.DRAGON, 3)
    assert (table.state.dragon, "mine-01" in table.state.mine) == (7, False)


def test_af32_the_falcon_shows_one_token_to_the_finder_alone():
    table = mine_table()
    table.state.mine["mine-09"] = MineToken.DRAGON
    light_up(table, MineToken.FALCON)
    assert set(targets(table)) == {f"mine-{number:02}" for number in range(2, 11)}
    look_at(table, "mine-09")
    assert table.view(0).mine["mine-09"] is MineToken.DRAGON
    assert table.view(1).mine["mine-09"] is None
    assert table.view().mine["mine-09"] is None
    assert (table.state.dragon, hero(table).bag, table.waiting_for) == (10, [], (1,))


def test_af32_a_token_seen_by_the_falcon_still_takes_a_torch():
    table = mine_table()
    light_up(table, MineToken.FALCON)
    look_at(table, "mine-09")
    pass_turn(table)
    stop_at(table, "mine-09")
    assert list(table.actions()) == ["Roll for a torch", "End turn"]


def test_af32_the_look_may_be_skipped():
    table = mine_table()
    light_up(table, MineToken.FALCON)
    table.take_step(looks.StopLooking())
    assert (any(table.view(0).mine.values()), table.waiting_for) == (False, (1,))


def test_af33_the_third_cub_wins_at_once_whoever_found_the_others():
    table = mine_table()
    light_up(table, MineToken.CUB, space="mine-01")
    light_up(table, MineToken.CUB, space="mine-02")
    assert table.result is None
    light_up(table, MineToken.CUB, space="mine-03", discs=1)
    assert [one.cubs for one in table.state.heroes] == [2, 1]
    assert (table.result.winners, table.actions(seat=0)) == ((0, 1), {})
    assert {english(figure.label): english(figure.value) for figure in table.result.figures} == {
        "Cubs": "3 of 3",
        "Tasks": "2 of 2",
        "Days": "1",
        "Gors beaten": "0",
    }


def test_af34_af12_case14_the_octopus_ends_the_heros_day():
    table = mine_table("dwarf archer")
    table.state.marker = 1
    light_up(table, MineToken.OCTOPUS, discs=5, cubs=1, bag=[Thing.HOURGLASS])
    dwarf, state = hero(table), table.state
    assert (dwarf.space, dwarf.discs, dwarf.asleep) == ("bridge-house", 0, True)
    assert (dwarf.cubs, dwarf.bag, state.hourglass_charged) == (1, [Thing.HOURGLASS], False)
    assert (state.marker, table.waiting_for, "mine-01" in state.mine) == (0, (1,), False)
    night(table, 1)
    assert (hero(table).discs, table.waiting_for) == (6, (0,))


def test_af34_the_hourglass_of_another_hero_stays_charged():
    table = mine_table()
    arrange(table, 1, bag=[Thing.HOURGLASS])
    light_up(table, MineToken.OCTOPUS)
    assert table.state.hourglass_charged


def test_af34_night_falls_if_it_catches_the_last_hero_awake():
    table = mine_table(dragon=10)
    arrange(table, 1, discs=0, asleep=True)
    light_up(table, MineToken.OCTOPUS, 1)
    assert (table.state.day, table.state.dragon) == (2, 9)
