import pytest

from app.games.star_shield.data import board
from app.games.star_shield.data.board import ADJACENT, ARROWS
from tests.games.star_shield.tables import KINDS, arrange, bare_board, new_game, routes


def test_ss5_the_land_is_spaces_0_to_72_with_81_82_and_84_all_connected():
    land = {*range(73), 81, 82, 84}
    assert set(ADJACENT) == set(board.shortest_routes(0, 0)) == land


def test_ss5_every_border_can_be_crossed_both_ways():
    borders = {(space, other) for space in ADJACENT for other in ADJACENT[space]}
    assert borders == {(other, space) for space, other in borders}
    assert len(borders) == 2 * 157


def test_ss5_every_space_but_the_castle_has_an_arrow_to_a_neighbour_and_all_lead_to_the_castle():
    assert set(ARROWS) == set(ADJACENT) - {0}
    assert all(ARROWS[space] in ADJACENT[space] for space in ARROWS)
    reached = set(ADJACENT)
    for _ in ADJACENT:
        reached = {ARROWS.get(space, 0) for space in reached}
    assert reached == {0}


def test_ss5_the_river_is_crossed_only_by_the_three_bridges():
    assert set(board.BRIDGES) == {(16, 48), (38, 39), (46, 47)}
    assert set(board.shortest_routes(0, 3)) == {*range(37), 38, 72}


def test_ss5_heroes_ignore_the_arrows():
    table = bare_board()
    arrange(table.ann, space=14, hour=9)
    assert set(routes(table)) == {2, 3, 6, 10, 17, 18}


def test_ss6_the_features_of_the_land():
    fog = {8, 11, 12, 13, 16, 32, 42, 44, 46, 47, 48, 49, 56, 63, 64}
    assert (board.CASTLE, board.TREE_OF_SONGS, board.MINE, board.TAVERN) == (0, 57, 71, 72)
    assert (board.MERCHANTS, board.WELLS) == ((18, 57, 71), (5, 35, 45, 55))
    assert set(board.FOG_SPACES) == fog
    assert board.RIVER_BANK - fog == {26, 27, 28, 29, 30, 31, 33, 37, 38, 39, 40, 41}
    assert fog < board.RIVER_BANK
    assert sorted(board.FOREST) == [22, 23, 24, 25, *range(47, 61), 62, 63]


def test_ss6_the_legend_track_and_the_letter_roll():
    assert (board.LEGEND_TRACK, "".join(board.LETTER_ROLL)) == ("ABCDEFGHIJKLMN", "BDEFFH")


@pytest.mark.parametrize(("heroes", "shields"), [(2, 3), (3, 2), (4, 1)])
def test_ss6_the_more_heroes_the_fewer_golden_shields(heroes, shields):
    assert new_game(*KINDS[:heroes]).state.free_shields == shields
