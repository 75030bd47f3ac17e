from collections import Counter

import pytest

from app.games.star_shield.data.things import Thing
from app.games.star_shield.queries import foes
from app.games.star_shield.rules.articles import EatHerb
from app.games.star_shield.rules.movement import Lead, PledgeHerb
from app.games.star_shield.rules.moving_allies import MoveAllies, SendAllies
from app.games.star_shield.rules.picking_up import PickUp
from app.games.star_shield.rules.sharing import ShareEvenly, ShareGold
from app.games.star_shield.rules.tolls import PerilStrikes
from app.games.star_shield.rules.turn import ChooseAction
from app.games.star_shield.state import FogToken
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    KINDS,
    add_creature,
    arrange,
    bare_board,
    beat_a_gor,
    creatures,
    end_the_day,
    fight,
    find_in_fog,
    hand_out,
    held,
    lay,
    new_game,
    pick_up,
    spaces_of,
    sunrise,
    take_gold,
    values,
)


def legend_two(heroes=2, narrator="A", **options):
    table = bare_board(*KINDS[:heroes], scenario="legend-2", **options)
    table.state.narrator = narrator
    return table


def storm_the_tower(table):
    add_creature(table, "skral", 54, on_tower=True)
    arrange(table.ann, space=54, strength=14)
    fight(table, 6, 1, 1, 1, 2)


def send_prince(table, goal):
    table.do(SendAllies(("prince",)))
    table.do(MoveAllies(("prince",), goal, 0, ()))


@pytest.mark.parametrize(("difficulty", "farmers"), [("easy", [24, 36]), ("normal", [24])])
def test_ss49_the_setup(difficulty, farmers):
    table = new_game(*KINDS, scenario="legend-2", difficulty=difficulty)
    assert (table.each("space"), table.each("strength")) == ([14, 7, 25, 34], [2, 2, 2, 2])
    assert creatures(table) == dict.fromkeys([8, 20, 21, 26, 48], "gor") | {19: "skral"}
    assert (table.state.farmers, table.state.pack.letter, table.state.ground) == (farmers, None, [])


def test_ss49_a_letter_roll_says_when_the_rune_stones_come():
    tables = [new_game(seed=str(seed), scenario="legend-2") for seed in range(30)]
    letters = {table.last.rolls[0].index + 1: table.state.legend.rune_letter for table in tables}
    assert letters == {1: "B", 2: "D", 3: "E", 4: "F", 5: "F", 6: "H"}


def test_ss2_ss49_the_lowest_rank_shares_out_5_gold_and_2_wineskins_and_begins():
    table = new_game(scenario="legend-2")
    assert table.waiting_for == (BEN,)
    table.do(ShareGold(ANN, 1))
    table.do(ShareGold(BEN, 4))
    hand_out(table, Thing.WINESKIN, ANN)
    hand_out(table, Thing.WINESKIN, ANN)
    assert (table.each("gold"), held(table.ann)) == ([1, 4], ["wineskin", "wineskin"])
    assert table.asks(ChooseAction)
    assert table.waiting_for == (BEN,)


@pytest.mark.parametrize("heroes", [2, 3, 4])
def test_ss49_sharing_evenly_hands_out_everything(heroes):
    table = new_game(*KINDS[:heroes], scenario="legend-2")
    table.do(ShareEvenly())
    gold = table.each("gold")
    assert (sum(gold), max(gold) - min(gold)) == (5, 1)
    assert Counter(each.thing for each in table.state.items_in_play()) == {"wineskin": 2}


@pytest.mark.parametrize(("face", "space"), list(enumerate([37, 37, 67, 67, 61, 61], 1)))
def test_ss50_when_the_witch_is_found_a_die_places_the_gor_with_the_herb(face, space):
    table = legend_two()
    find_in_fog(table, "witch", face)
    assert (creatures(table), held(table.ann)) == ({space: "gor"}, ["brew"])
    assert table.state.creatures[0].has_herb


def test_ss50_the_herb_moves_with_its_gor_is_picked_up_after_its_defeat_and_cannot_be_used():
    table = legend_two(narrator="H")
    add_creature(table, "gor", 18, has_herb=True)
    sunrise(table)
    assert not table.offered(PickUp)
    arrange(table.ann, strength=5)
    fight(table, 6, 1, 1, 1, 2)
    take_gold(table)
    pick_up(table, "kings-herb")
    table.state.active = ANN
    assert held(table.ann) == ["kings-herb"]
    assert not table.offered((EatHerb, PledgeHerb))


def test_ss50_ss90_the_game_is_lost_if_the_gor_with_the_herb_enters_the_castle():
    table = legend_two()
    add_creature(table, "gor", 6, has_herb=True)
    sunrise(table)
    assert (table.lost, table.state.free_shields) == (True, 3)


def test_ss51_case7_the_tower_takes_a_creatures_place_without_a_reward_or_a_narrator_step():
    table = legend_two(3, "B", difficulty="normal")
    add_creature(table, "gor", 57)
    sunrise(table, 4)
    state = table.state
    assert creatures(table) == {54: "skral", 27: "gor", 31: "gor", 29: "skral"}
    assert (state.narrator, state.farmers, state.prince) == ("C", [28], 72)
    tower = foes.creature_as_foe(state, state.creature_on(54))
    assert (tower.strength, tower.willpower, table.each("gold")) == (30, 6, [0, 0, 0])


@pytest.mark.parametrize(("heroes", "easy", "normal"), [(2, 10, 20), (3, 20, 30), (4, 30, 40)])
def test_ss51_the_strength_of_the_skral_on_the_tower(heroes, easy, normal):
    for difficulty, strength in {"easy": easy, "normal": normal}.items():
        table = legend_two(heroes, difficulty=difficulty)
        add_creature(table, "skral", 14, on_tower=True)
        fight(table, 1, 1, 1, 1, 2)
        assert values(table) == (2, strength + 2)


def test_ss51_the_herb_stays_when_its_gor_gives_way_to_the_tower():
    table = legend_two(narrator="B")
    add_creature(table, "gor", 57, has_herb=True)
    sunrise(table, 4)
    assert spaces_of(table, "kings-herb") == [54]


def test_ss23_ss51_the_farmer_is_lost_if_a_creature_stands_on_28():
    table = legend_two(narrator="B")
    add_creature(table, "gor", 29)
    sunrise(table, 1)
    assert table.state.farmers == []


def test_ss51_the_skral_on_the_tower_never_moves_and_others_jump_over_it():
    table = legend_two(narrator="H")
    add_creature(table, "skral", 54, on_tower=True)
    add_creature(table, "gor", 57)
    sunrise(table)
    assert creatures(table) == {54: "skral", 47: "gor"}


def test_ss51_event27_skips_the_skral_on_the_tower_and_event11_strengthens_it():
    table = legend_two(narrator="H")
    add_creature(table, "skral", 54, on_tower=True)
    add_creature(table, "gor", 16)
    find_in_fog(table, "event", 27)
    table.do(PerilStrikes(27))
    assert creatures(table) == {54: "skral", 13: "gor"}
    end_the_day(table, 11)
    assert foes.creature_as_foe(table.state, table.state.creature_on(54)).strength == 11


@pytest.mark.parametrize(("space", "value"), [(14, 6), (17, 2)])
def test_ss28_ss44_the_prince_adds_4_on_the_foes_space(space, value):
    table = legend_two()
    table.state.prince = space
    add_creature(table, "skral", 14)
    fight(table, 1, 1, 1, 1, 2)
    assert values(table) == (value, 8)


@pytest.mark.parametrize(("goal", "hours"), [(82, 1), (69, 1), (68, 2), (65, 2), (45, 3)])
def test_ss44_each_hour_moves_the_prince_up_to_4_steps_and_that_is_the_turn(goal, hours):
    table = legend_two()
    table.state.prince = 84
    send_prince(table, goal)
    assert (table.state.prince, table.ann.hour, table.waiting_for) == (goal, hours, (BEN,))


def test_ss12_ss44_the_prince_goes_no_farther_than_the_heros_hours_pay_for():
    table = legend_two()
    table.state.prince = 84
    arrange(table.ann, hour=7, willpower=4)
    table.do(SendAllies(("prince",)))
    assert {step.goal for step in table.offered(MoveAllies)} == {82, 81, 70, 69}


def test_ss44_the_prince_is_not_led_and_carries_leads_and_triggers_nothing():
    table = legend_two()
    state = table.state
    state.prince, state.fog = 14, [FogToken(13)]
    assert not table.offered(Lead)
    state.farmers = [14]
    lay(table, 14, "helm")
    send_prince(table, 13)
    assert (table.state.farmers, table.state.fog) == ([14], [FogToken(13)])
    assert spaces_of(table, "helm") == [14]


def test_ss52_at_g_the_prince_leaves_and_two_wardraks_come():
    table = legend_two(narrator="F")
    table.state.prince = 72
    sunrise(table)
    assert (table.state.prince, creatures(table)) == (None, {26: "wardrak", 27: "wardrak"})


@pytest.mark.parametrize(
    ("difficulty", "witch", "gors", "stones"),
    [("easy", None, [43], True), ("normal", 8, [32, 43], True), ("normal", None, [32, 43], False)],
)
def test_ss53_the_rune_letter_brings_creatures_and_five_stones(difficulty, witch, gors, stones):
    table = legend_two(difficulty=difficulty)
    table.state.legend.rune_letter, table.state.witch = "B", witch
    sunrise(table, *[1, 1, 6, 6, 2, 5, 2, 5, 4, 3] * stones)
    assert creatures(table) == dict.fromkeys(gors, "gor") | {39: "skral"}
    assert spaces_of(table, "rune-stone") == [11, 25, 25, 43, 66] * stones
    assert all(lying.item.face_down for lying in table.state.ground)


@pytest.mark.parametrize("carried", [True, False])
@pytest.mark.parametrize(("space", "winners"), [(0, (ANN, BEN)), (1, ())])
def test_ss54_beating_the_tower_ends_the_legend_which_is_won_with_the_herb_on_0(
    carried, space, winners
):
    table = legend_two(narrator="D")
    if carried:
        arrange(table.ben, "kings-herb", space=space)
    else:
        lay(table, space, "kings-herb")
    storm_the_tower(table)
    assert (table.state.narrator, table.result.winners) == ("N", winners)


def test_ss54_the_herb_alone_does_not_win():
    table = legend_two(narrator="M")
    lay(table, 0, "kings-herb")
    add_creature(table, "skral", 54, on_tower=True)
    sunrise(table)
    assert table.lost


def test_ss18_ss54_the_jump_to_n_skips_the_cards_between():
    table = legend_two(narrator="D")
    table.state.legend.rune_letter = "H"
    storm_the_tower(table)
    assert (creatures(table), table.state.cards_read) == ({}, ["sick-king"])


def test_ss33_the_reward_is_shared_before_card_c_is_read():
    table = legend_two(narrator="B")
    beat_a_gor(table, 1)
    assert (table.ann.gold, creatures(table)[51]) == (2, "skral")
