import pytest

from app.games.grail_quest.data.board import SPACES, TILES, Side, Way
from app.games.grail_quest.data.places import PLACES
from app.games.grail_quest.queries import land
from tests.games.grail_quest.tables import (
    arrange,
    face_down_with,
    go,
    hero,
    meet,
    moves,
    step_by_step,
    table_of,
)

# The exits from the north round to the west, the roads, the other links and what they are, the
# house, and the setup spots. Each digit is a space.
LAYOUTS = [
    ("A", "1234", "15 23 35 37 45", "16 26", "green", "A7", "25"),
    ("B", "1234", "16 17 26 36 46 47", "35", "red", "B7", "36"),
    ("C", "1234", "14 23 26 35 45", "17 27", "green", "C6", "45"),
    ("D", "1234", "15 27 37 45 57", "16", "red", "D5", "17"),
    ("E", "1234", "12 15 34 36 45", "27 37", "yellow", "E6", "35"),
    ("F", "1235", "12 16 27 35 37 56", "45", "red", "F6", "57"),
    ("G", "1345", "15 16 17 36 46", "24 25", "green", "G7", "16"),
    ("H", "1234", "14 15 23 25 37 47", "16", "red", None, "57"),
    ("I", "1346", "17 23 24 27 67", "45", "red", "I7", "34"),
    ("J", "1234", "14 15 23 25 46", "37 47", "green", "J6", "25"),
    ("K", "1234", "16 17 26 27 36 46", "45", "red", "K7", "46"),
    ("L", "1356", "13 16 23 37 46 56 57", "24", "lake", "L7", "16"),
    ("M", "1245", "13 23 37 47 57", "26", "red", "M3", "57"),
    ("N", "1234", "16 25 27 35 46 56", "37", "yellow", None, "67"),
    ("O", "1234", "15 25 34 45 46", "27 37", "yellow", "O6", "35"),
    ("P", "1234", "12 17 26 34 36 47", "25", "red", "P6", "27"),
]


@pytest.mark.parametrize(("letter", "exits", "roads", "others", "way", "house", "spots"), LAYOUTS)
def test_gq5_gq6_each_tile_has_seven_spaces_so_joined(
    letter, exits, roads, others, way, house, spots
):
    tile = TILES[letter]
    assert [space.id for space in tile.spaces] == [f"{letter}{n}" for n in range(1, 8)]
    assert [tile.exits[side] for side in Side] == [letter + digit for digit in exits]
    assert {link.one[1] + link.other[1]: link.way for link in tile.links} == {
        **dict.fromkeys(roads.split(), "road"),
        **dict.fromkeys(others.split(), way),
    }
    assert (tile.house, list(tile.setup_spots)) == (house, [letter + digit for digit in spots])


def test_gq6_seven_spaces_are_red_and_two_are_blue():
    assert {space.id: space.colour for space in SPACES.values() if space.colour != "beige"} == {
        **dict.fromkeys(["B5", "D6", "F4", "H6", "K5", "M6", "P5"], "red"),
        **dict.fromkeys(["L2", "L4"], "blue"),
    }


def test_gq6_nineteen_spaces_have_names():
    assert " ".join(PLACES) == "A6 A7 B5 C7 D6 E7 F4 G2 H6 I2 I5 J7 K5 L2 L4 M6 N5 O7 P5"


def test_gq5_a_road_joins_the_facing_exits_of_neighbouring_tiles():
    ways = land.ways(table_of().state)
    for one, other in [("F1", "B3"), ("F2", "G5"), ("F3", "J1"), ("F5", "E2")]:
        assert ways[one][other] is ways[other][one] is Way.ROAD


@pytest.mark.parametrize("edge", ["A1", "E4", "D2", "P3"])
def test_gq5_the_map_does_not_wrap(edge):
    assert {space[0] for space in land.ways(table_of().state)[edge]} == {edge[0]}


def test_gq5_heroes_share_a_space_and_pass_each_other():
    table = table_of()
    arrange(table, 1, space="A3")
    assert "A5" in moves(table)
    go(table, "A3")
    assert hero(table).space == hero(table, 1).space == "A3"


def unexplored_f(start, **options):
    table = table_of(face_down="F", **options)
    face_down_with(table, "F", "bors", "wisp")
    arrange(table, space=start)
    return table


def test_gq11_case14_a_tile_turns_up_and_the_move_goes_on():
    table = unexplored_f("B6")
    go(table, "cell-5", "F")
    assert (table.state.grid[5], hero(table).space, table.state.steps_left) == ("F", "F1", 2)
    assert table.state.covered == {"F5": ["bors"], "F2": ["wisp"]}
    go(table, "F6")
    assert hero(table).space == "F6"


@pytest.mark.parametrize(
    ("start", "entry", "first", "second"),
    [
        ("B3", "F1", "F5", "F2"),
        ("J1", "F3", "F5", "F2"),
        ("E2", "F5", "F1", "F3"),
        ("G5", "F2", "F1", "F3"),
    ],
)
def test_gq11_a_new_tile_has_its_counters_at_the_exits_to_either_side(start, entry, first, second):
    table = unexplored_f(start)
    go(table, "cell-5", "F")
    assert hero(table).space == entry
    assert table.state.covered == {first: ["bors"], second: ["wisp"]}


def test_gq11_exploring_takes_a_step():
    table = unexplored_f("B1")
    step_by_step(table, "B7", "B4", "B6", "B3")
    assert (table.state.active, table.state.grid[5]) == (1, None)


def test_gq11_nothing_on_a_face_down_tile_can_be_walked_to():
    assert not [spot for spot in moves(unexplored_f("B3")) if spot.startswith("F")]


def test_gq12_a_counter_waits_until_the_tile_of_its_home_turns_up():
    table = unexplored_f("B6")
    arrange(table, 1, space="G5")
    meet(table, "abbey-2", covered=True)
    assert (table.state.waiting, table.state.face_up) == (["abbey-2"], {})
    go(table, "cell-5", "F")
    assert (table.state.waiting, table.state.face_up) == ([], {"F4": ["abbey-2"]})


def test_gq12_the_grail_waits_until_the_tile_of_its_site_turns_up():
    table = table_of(site="H6", face_down="H")
    arrange(table, space="D3")
    assert not table.state.on_map(table.state.site)
    go(table, "cell-7", "H")
    assert table.state.on_map(table.state.site)
    assert "H6" in moves(table)
