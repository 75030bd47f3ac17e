from collections import Counter

import pytest

from app.engine.options import BadSetup
from app.games.andor_family import GAME
from app.games.andor_family.data.board import GOR_SPACES, SPACES, ways
from app.games.andor_family.data.heroes import HERO_BOARDS, RED_DIE
from app.games.andor_family.data.tokens import Thing
from tests.games.andor_family.tables import (
    BLANK,
    FLASH,
    SWORD,
    TORCH,
    arrange,
    gors_out,
    pass_turn,
    reserve,
    table_of,
    walks,
)
from tests.support.table import Table


def test_the_map_has_79_spaces_and_190_borders():
    borders = {(space.id, other) for space in SPACES.values() for other in space.adjacent}
    assert len(SPACES) == 79
    assert borders == {(other, one) for one, other in borders}
    assert len(borders) == 2 * 190
    assert len(ways(False, False).shortest_routes("rietburg")["bridge-house"]) == 1 + 9


def test_forests_take_two_swords_and_mountains_three():
    assert [SPACES[space].number for space in GOR_SPACES] == [1, 2, 3, 4, 5, 6, 7, 8]
    assert [SPACES[space].swords for space in GOR_SPACES] == [2, 3, 3, 2, 3, 2, 2, 3]


@pytest.mark.parametrize(
    ("kind", "discs", "dice", "faces"),
    [
        ("warrior", 6, 4, {SWORD: 3, TORCH: 1, BLANK: 2}),
        ("archer", 9, 3, {SWORD: 2, TORCH: 1, BLANK: 3}),
        ("dwarf", 6, 3, {SWORD: 2, TORCH: 2, BLANK: 2}),
        ("magician", 6, 1, {FLASH: 3, TORCH: 1, BLANK: 2}),
    ],
)
def test_each_hero_has_their_own_discs_and_dice(kind, discs, dice, faces):
    board = HERO_BOARDS[kind]
    assert (board.discs, board.dice, Counter(board.faces)) == (discs, dice, faces)


def test_the_red_die_shows_one_to_three_twice_each():
    assert sorted(RED_DIE) == [1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize("seats", [1, 5])
def test_af1_is_for_two_to_four_heroes(seats):
    with pytest.raises(BadSetup, match="2 to 4 players"):
        Table(GAME, seats)


def test_af1_no_two_heroes_are_of_one_kind():
    with pytest.raises(BadSetup, match="Only one player can be the Dwarf"):
        Table(GAME, roles=["dwarf-hero", "dwarf-heroine"])


def test_af2_to_af5_af42_af43_case1_setup():
    table = Table(GAME, 3)
    state = table.state
    assert (state.dragon, gors_out(table), reserve(table)) == (11, [6, 7, 8], 4)
    assert (len(state.fog), len(state.mine), len(state.plants)) == (38, 10, 6)
    assert state.ground == {"bridge-house": [Thing.FALCON]}
    arrange(table, space="bridge-house")
    assert "mine-gate" not in walks(table)


def test_af2_heroes_start_in_rietburg_with_all_their_discs():
    heroes = table_of("warrior archer dwarf magician").state.heroes
    assert [hero.discs for hero in heroes] == [6, 9, 6, 6]
    assert [(hero.space, hero.bag, hero.asleep) for hero in heroes] == [("rietburg", [], False)] * 4


@pytest.mark.parametrize(("seats", "cloud"), [(2, 15), (3, 11), (4, 9)])
def test_af2_the_dragon_starts_nearer_against_more_heroes(seats, cloud):
    assert Table(GAME, seats).state.dragon == cloud


def test_af3_every_token_is_dealt_wells_are_full_and_torches_on_sale():
    state = Table(GAME).state
    numbers = [token.gor_number for token in state.fog.values() if token.gor_number]
    others = Counter(token for token in state.fog.values() if not token.gor_number)
    assert sorted(numbers) == [1, 2, 3, 3, 4, 4, 5, 6, 7, 8]
    assert others == {
        "dragon": 6,
        "wood": 6,
        "gold": 5,
        "sword": 5,
        "telescope": 4,
        "hourglass": 1,
        "reka": 1,
    }
    assert Counter(state.mine.values()) == {"dragon": 5, "cub": 3, "falcon": 1, "octopus": 1}
    assert state.full_wells == ["well-1", "well-2", "well-3"]
    assert (state.torches_on_sale, state.bridge_open) == (3, False)


def test_af3_the_tokens_lie_differently_from_game_to_game():
    states = [Table(GAME, seed=str(seed)).state for seed in range(40)]
    assert len({tuple(state.fog.values()) for state in states}) == 40
    assert len({state.mine["mine-01"] for state in states}) == 4
    assert len({state.plants["bush-1"] for state in states}) == 3


@pytest.mark.parametrize(("seats", "gors"), [(2, [7, 8]), (3, [6, 7, 8]), (4, [5, 6, 7, 8])])
def test_af4_one_gor_for_each_hero_from_the_highest_number_down(seats, gors):
    table = Table(GAME, seats)
    assert (gors_out(table), reserve(table)) == (gors, 7 - seats)


@pytest.mark.parametrize(
    ("challenge", "tasks"), [("1", [1, 2]), ("2", [3, 4]), ("3", [5, 6, 7]), ("4", [8, 9, 10])]
)
def test_af5_each_challenge_has_its_tasks(challenge, tasks):
    assert Table(GAME, challenge=challenge).state.tasks == tasks


@pytest.mark.parametrize(("challenge", "count"), [("easy", 2), ("average", 3), ("difficult", 4)])
def test_af5_random_tasks_are_drawn_from_all_ten(challenge, count):
    draws = [Table(GAME, seed=str(seed), challenge=challenge).state.tasks for seed in range(30)]
    assert {(len(tasks), len(set(tasks))) for tasks in draws} == {(count, count)}
    assert {task for tasks in draws for task in tasks} == set(range(1, 11))


def test_af5_only_the_tasks_in_play_put_anything_on_the_board():
    state = table_of(tasks="6,8").state
    assert not any([state.plants, state.ground, state.forts, state.books, state.dirty_wells])
    assert (state.letters, state.troll) == ({}, None)


def test_af6_the_host_sets_who_starts_with_the_night_marker():
    table = table_of("warrior archer dwarf", first_seat="2")
    assert table.state.marker == 2
    order = []
    for _ in range(4):
        order += table.waiting_for
        pass_turn(table)
    assert order == [2, 0, 1, 2]


def test_af6_the_first_hero_may_be_drawn_by_lot():
    states = [Table(GAME, 3, str(seed), first_seat="random").state for seed in range(20)]
    assert {(state.active, state.marker) for state in states} == {(0, 0), (1, 1), (2, 2)}
