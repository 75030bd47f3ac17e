from collections import Counter

import pytest

from app.engine.options import BadSetup
from app.games.grail_quest import GAME
from app.games.grail_quest.data.board import TILES
from app.games.grail_quest.data.counters import COUNTERS
from tests.games.grail_quest.kit import check_pieces
from tests.games.grail_quest.tables import cubes, hero, skills, table_of
from tests.support.table import Table


def dealt(seats=2, seed=1, **options):
    return Table(GAME, seats, str(seed), **options).state


def in_play(state):
    piles = [state.bag, *state.covered.values(), *state.unexplored]
    return [COUNTERS[counter] for pile in piles for counter in pile]


def test_gq2_gq7_the_bag_holds_51_pa_counters_and_23_site_counters():
    assert Counter((it.back, it.kind) for it in in_play(dealt())) == {
        ("pa", "companion"): 10,
        ("pa", "clue"): 12,
        ("pa", "enemy"): 16,
        ("pa", "task"): 8,
        ("pa", "item"): 5,
        ("site", "encounter"): 19,
        ("site", "enemy"): 4,
    }


def test_gq7_gq70_the_twelve_counters_of_the_base_game_have_site_backs():
    assert {it.id for it in in_play(dealt()) if it.back == "site"} >= {
        *("boat", "cart-maker", "don-hobiro", "fountain-of-life", "gasconier", "land-portal"),
        *("small-market", "large-market", "mirabar", "ranger", "red-knight", "shade"),
    }


def test_gq7_ten_counters_wait_in_the_reserve():
    clues = [f"clue-{number}" for number in range(13, 19)]
    assert sorted(dealt().reserve) == ["abbey-wraith", "cart", *clues, "excalibur", "red-shield"]


@pytest.mark.parametrize("roles", ["bard bard", "flink flinka", "amazon gladiator"])
def test_gq8_no_two_players_have_the_same_hero(roles):
    with pytest.raises(BadSetup, match="Only one player"):
        table_of(roles)


def test_gq8_the_host_says_who_starts_or_draws_lots():
    assert (dealt(3).active, dealt(3, first_seat="2").active) == (0, 2)
    assert {dealt(3, seed, first_seat="random").active for seed in range(12)} == {0, 1, 2}


@pytest.mark.parametrize(
    ("role", "values", "health", "gold", "move"),
    [
        ("flink", (5, 7, 5), 3, 3, 4),
        ("flinka", (5, 7, 5), 3, 3, 4),
        ("galahad", (4, 5, 7), 4, 1, 4),
        ("morgaine", (7, 4, 4), 3, 2, 4),
        ("bard", (6, 6, 6), 3, 3, 4),
        ("centaur", (4, 6, 6), 4, 1, 5),
        ("gladiator", (3, 6, 7), 4, 1, 4),
        ("amazon", (3, 6, 7), 4, 1, 4),
        ("gnome", (3, 2, 2), 3, 2, 3),
        ("shaman", (6, 6, 5), 4, 2, 4),
    ],
)
def test_gq8_gq14_a_hero_starts_with_these_figures_alone(role, values, health, gold, move):
    table = table_of(role)
    ann = hero(table)
    assert skills(table) == values
    assert (ann.health, ann.gold, table.state.steps_left) == (health, gold, move)
    assert (ann.cubes, ann.stones) == (cubes(), 0)
    assert ann.book + ann.items + ann.companions + ann.tasks == []


@pytest.mark.parametrize("version", ["standard", "unknown"])
@pytest.mark.parametrize("corners", [[0], [0, 15], [0, 3, 15], [0, 3, 15, 12]])
def test_gq9_heroes_start_at_their_houses_in_the_corners(corners, version):
    state = dealt(len(corners), map=version)
    houses = [TILES[state.grid[cell]].house for cell in corners]
    assert [each.house for each in state.heroes] == houses
    assert [each.space for each in state.heroes] == houses
    check_pieces(state)


def test_gq9_any_tile_but_h_and_n_may_be_a_starting_tile():
    starts = {each.house[0] for seed in range(25) for each in dealt(4, seed).heroes}
    assert starts == set("ABCDEFGIJKLMOP")


def test_gq9_the_tiles_are_laid_afresh_each_game():
    assert len({tuple(dealt(seed=seed).grid) for seed in range(5)}) == 5


def test_gq10_the_standard_map_is_face_up_with_two_covered_counters_on_each_tile():
    state = dealt()
    assert sorted(state.grid) == list("ABCDEFGHIJKLMNOP")
    assert set(state.covered) == {spot for tile in TILES.values() for spot in tile.setup_spots}
    assert [len(pile) for pile in state.covered.values()] == [1] * 32
    assert (len(state.bag), state.face_up) == (42, {})


def test_gq11_on_the_unknown_map_only_the_starting_tiles_are_face_up():
    state = dealt(map="unknown")
    first, *between, last = state.grid
    assert between == [None] * 14
    assert set(state.covered) == {*TILES[first].setup_spots, *TILES[last].setup_spots}
    assert [len(pile) for pile in state.unexplored] == [0, *[2] * 14, 0]
    assert len(state.bag) == 42


def test_gq13_the_grail_starts_at_any_of_eight_sites():
    sites = {dealt(seed=seed).site for seed in range(40)}
    assert sites == {"A6", "D6", "H6", "I5", "K5", "L2", "N5", "P5"}


def test_gq70_there_is_no_introductory_map():
    with pytest.raises(BadSetup, match="standard"):
        dealt(map="introductory")
