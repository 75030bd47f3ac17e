import pytest

from app.engine.decisions import Nothing
from app.games.grail_quest.data.terms import MAGIC
from app.games.grail_quest.queries import land
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.rules.grail import Search
from app.games.grail_quest.rules.items import DropItem, TakeItem
from app.games.grail_quest.rules.transport import (
    ChooseLanding,
    ChooseTiles,
    FollowCompass,
    OpenPortal,
)
from app.games.grail_quest.rules.turn import EndTurn
from tests.games.grail_quest.tables import (
    FULL_BOOK,
    arrange,
    face_down_with,
    give,
    go,
    held,
    hero,
    lay,
    meet,
    moves,
    offered,
    stay,
    step_by_step,
    table_of,
)

GEESE, PORTAL = "flock-of-geese", "land-portal"


def about_to_fly(space="B6", items=(), **options):
    table = table_of(**options)
    give(table, items=items)
    meet(table, GEESE, space=space)
    table.take_step(ChooseLanding(GEESE))
    return table


def test_gq47_the_geese_reach_tiles_two_away_along_rows_and_columns():
    assert {space[0] for space in moves(about_to_fly("F1"))} == set("ABCEFGHIJKN")


def test_gq47_the_geese_land_on_any_other_beige_space_of_a_face_up_tile():
    landings = moves(about_to_fly("K1", face_down="ABCDEFGHJMNOP"))
    assert set(landings) == {
        *("I1", "I2", "I3", "I4", "I5", "I6", "I7"),
        *("K2", "K3", "K4", "K6", "K7"),
        *("L1", "L3", "L5", "L6", "L7"),
    }


def test_gq32_gq47_a_flight_costs_1_gold_and_leaves_the_later_actions_open():
    table = about_to_fly()
    give(table, book=FULL_BOOK)
    table.state.site = "G1"
    lay(table, "G1", "bors", "compass")
    go(table, "G1")
    assert (hero(table).space, hero(table).gold) == ("G1", 0)
    assert [offer.step for offer in table.offers()] == [TakeItem("compass"), Search(), EndTurn()]


@pytest.mark.parametrize(("counter", "covered"), [("wolves", False), ("bors", True)])
def test_gq47_an_enemy_or_a_covered_counter_at_the_landing_ends_the_turn(counter, covered):
    table = about_to_fly()
    lay(table, "G1", counter, covered=covered)
    lay(table, "G1", "compass")
    go(table, "G1")
    assert (table.state.active, hero(table).health) == (1, 4)
    assert table.state.covered == ({"G1": [counter]} if covered else {})


def test_gq47_the_cart_does_not_fly():
    table = about_to_fly(items=["cart"])
    go(table, "G1")
    assert table.state.face_up == {"B6": ["cart"], "G1": [GEESE]}


def through_the_portal(*roll, **options):
    table = table_of(**options)
    meet(table, PORTAL)
    table.take_step(OpenPortal(PORTAL, Approach(MAGIC)), *roll)
    return table


def test_gq49_the_portal_takes_1_gold_and_a_magic_trial():
    table = through_the_portal(2, 3)
    assert (table.state.trial.target, hero(table).gold, table.state.active) == (4, 0, 1)
    assert table.state.face_up == {"B6": [PORTAL]}


def test_gq49_any_two_tiles_change_places_with_all_that_they_hold():
    table = through_the_portal(2, 2)
    lay(table, "P7", "bors", covered=True)
    assert len(offered(table, ChooseTiles)) == 16
    go(table, "tile-B")
    go(table, "tile-P")
    assert "".join(table.state.grid) == "APCDEFGHIJKLMNOB"
    assert (hero(table).space, hero(table, 1).space) == ("B6", "P6")
    assert (table.state.face_up, table.state.covered) == ({"B6": [PORTAL]}, {"P7": ["bors"]})
    assert set(land.ways(table.state)["A2"]) == {"A3", "A6", "P4"}


def test_gq49_a_face_down_tile_stays_so_and_takes_its_counters_along():
    table = through_the_portal(2, 2, face_down="F")
    face_down_with(table, "F", "bors", "wisp")
    go(table, "cell-5")
    go(table, "tile-D")
    assert (table.state.grid[3], table.state.grid[5]) == (None, "D")
    assert (table.state.unexplored[3], table.state.unexplored[5]) == (["bors", "wisp"], [])


def test_gq49_the_swap_may_be_declined_without_a_refund():
    table = through_the_portal(2, 2)
    table.take_step(Nothing())
    assert ("".join(table.state.grid), hero(table).gold) == ("ABCDEFGHIJKLMNOP", 0)


def carrying(items, space, heroes="galahad bard", **options):
    table = table_of(heroes, **options)
    arrange(table, space=space)
    give(table, items=items)
    return table


def jumps(table):
    return {step.space for step in offered(table, FollowCompass)}


@pytest.mark.parametrize(
    ("start", "ends"),
    [
        ("B5", {"D6", "F4"}),
        ("H6", {"D6", "F4", "P5"}),
        ("K5", {"I5"}),
        ("I5", {"K5", "M6"}),
        ("B6", set()),
    ],
)
def test_gq55_gq70_the_compass_leads_to_the_next_red_space_or_the_white_village(start, ends):
    assert jumps(carrying(["compass"], start)) == ends


def test_gq55_the_jump_takes_no_roll_and_is_the_whole_move():
    table = carrying(["compass"], "B5")
    lay(table, "F4", "armband")
    table.take_step(FollowCompass("F4"))
    assert (hero(table).space, moves(table)) == ("F4", {})
    assert offered(table, TakeItem) == [TakeItem("armband")]


def test_gq55_there_is_no_jump_after_a_step():
    table = carrying(["compass"], "B3")
    go(table, "B5", 1, 1)
    assert (table.state.steps_left, jumps(table)) == (3, set())


def test_gq55_a_face_down_tile_bars_the_way():
    assert jumps(carrying(["compass"], "B5", face_down="C")) == {"F4"}


@pytest.mark.parametrize("items", [[], ["compass", "cart"]])
def test_gq55_gq56_there_is_no_jump_without_the_compass_or_with_the_cart(items):
    assert jumps(carrying(items, "I5")) == set()


@pytest.mark.parametrize(
    ("role", "others"), [("gnome", []), ("galahad", ["boots"]), ("centaur", ["horse"])]
)
def test_gq56_the_cart_moves_6_whatever_else_the_hero_has(role, others):
    table = carrying(["cart", *others], "A7", role)
    assert max(len(move.offer.target.route) - 1 for move in moves(table).values()) == 6


def test_gq56_case18_the_cart_stays_at_a_passage_and_the_allowance_falls():
    table = carrying(["cart", "boots"], "B2", "shaman")
    go(table, "B5", 1, 4)
    assert (hero(table).space, table.state.steps_left) == ("B5", 2)
    assert table.state.face_up == {"B3": ["cart"]}


def test_gq56_a_passage_needs_a_step_that_the_hero_would_have_on_foot():
    table = carrying(["cart"], "B3")
    step_by_step(table, "B6", "B3")
    assert "B5" in moves(table)
    go(table, "B6")
    go(table, "B3")
    assert set(moves(table)) == {"B3", "B6", "F1"}


def test_gq56_dropping_the_cart_on_the_way_lowers_the_allowance():
    table = carrying(["cart"], "A7")
    step_by_step(table, "A3")
    table.take_step(DropItem("cart"))
    assert table.state.steps_left == 3


def test_gq56_a_rival_may_take_the_cart_that_was_left():
    table = carrying(["cart"], "C1")
    arrange(table, 1, space="C1")
    go(table, "C7", 6, 6)
    stay(table)
    table.take_step(TakeItem("cart"))
    assert (hero(table).items, held(hero(table, 1).items)) == ([], ["cart"])


def test_gq56_the_cart_crosses_the_lake():
    table = carrying(["cart"], "L4")
    step_by_step(table, "L2")
    assert (held(hero(table).items), hero(table).gold) == (["cart"], 0)
