"""The threats' figures are tuned, so they are read from the data, or set."""

import pytest

from app.games.star_shield.data import threats as cards
from app.games.star_shield.data.board import ARROWS
from app.games.star_shield.data.creatures import Symbol
from app.games.star_shield.data.scaling import ByHeroes
from app.games.star_shield.data.threats import THREATS, Part, ThreatCard, ThreatKind
from app.games.star_shield.queries import foes
from app.games.star_shield.rules.articles import PlayFlute
from app.games.star_shield.rules.movement import PledgeWine
from app.games.star_shield.rules.muster import Attack
from app.games.star_shield.rules.threats import BlockRubble, DeflectRubble
from app.games.star_shield.rules.turn import ChooseAction
from app.games.star_shield.state import FogToken
from app.text.messages import noun
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    KINDS,
    add_creature,
    add_creatures,
    add_threat,
    add_wolves,
    arrange,
    attack,
    bare_board,
    beat_a_gor,
    creatures,
    crossed_sunrise,
    end_the_day,
    fight_on,
    find_in_fog,
    item,
    lay,
    overwhelm,
    roll,
    routes,
    sunrise,
    values,
    walk,
    wolves,
)


def under(kind, heroes=2, **fields):
    table = bare_board(*KINDS[:heroes])
    add_threat(table, kind, **fields)
    return table


def strength(table):
    return foes.find(table.state, "threat").strength


@pytest.mark.parametrize("heroes", [2, 3, 4])
@pytest.mark.parametrize("kind", ThreatKind)
def test_ss74_ss75_each_part_is_a_battle_against_red_dice_with_no_reward(kind, heroes):
    table = under(kind, heroes)
    for part in THREATS[kind].parts:
        assert table.result is None
        assert foes.find(table.state, "threat").willpower == part.willpower
        overwhelm(table)
        assert values(table)[1] == part.strength.of(heroes) + 3
        assert (table.state.battle, table.ann.gold, table.ann.willpower) == (None, 0, 7)
    assert table.state.last_foe_beaten


@pytest.mark.parametrize("number", [11, 18, 27])
def test_ss74_a_threat_is_no_creature_for_events_or_for_the_creatures_symbols(number):
    table = under("dark-temple")
    before = strength(table)
    end_the_day(table, number)
    assert table.asks(ChooseAction)
    assert (table.state.threat.space, strength(table)) == (THREATS["dark-temple"].space, before)


def test_ss74_a_threat_harms_no_farmer():
    table = under("siege-tower", space=25)
    add_creature(table, "gor", 84)
    table.state.farmers = [24]
    sunrise(table)
    assert (table.state.threat.space, table.state.farmers) == (24, [24])


def test_ss61_ss76_case9_the_siege_tower_waits_a_day_and_then_moves_a_space_for_each_creature():
    table = bare_board(threat="siege-tower")
    beat_a_gor(table)
    sunrise(table)
    assert (table.state.narrator, table.state.threat.space) == ("C", THREATS["siege-tower"].space)
    table.state.creatures, table.state.threat.space = [], 84
    add_creatures(table, gor=[26, 37, 49, 60, 33, 6])
    add_wolves(table, 66, 60, 62, hour=4)
    sunrise(table)
    assert (len(table.state.creatures), table.state.threat.space) == (5, 68)


def test_ss76_creatures_ignore_the_siege_tower_and_do_not_jump_over_it():
    table = under("siege-tower", space=68)
    add_creature(table, "gor", 69)
    sunrise(table)
    assert (creatures(table), table.state.threat.space) == ({68: "gor"}, 67)


def test_ss76_the_krahder_follows_the_arrows_at_its_own_pace():
    table = under("krahder", space=84)
    add_creatures(table, gor=[26, 37, 49, 60, 33])
    goal = 84
    for _ in range(cards.KRAHDER_STEPS):
        goal = ARROWS[goal]
    sunrise(table)
    assert table.state.threat.space == goal != 84


@pytest.mark.parametrize("kind", ["siege-tower", "krahder"])
def test_ss76_ss90_the_game_is_lost_if_the_siege_tower_or_the_krahder_reaches_the_castle(kind):
    table = under(kind, space=6)
    add_creatures(table, gor=[26, 37])
    sunrise(table)
    assert (table.lost, table.state.narrator, table.state.free_shields) == (True, "H", 3)


@pytest.mark.parametrize("kind", ["siege-tower", "krahder"])
def test_ss76_an_x_on_the_wells_stops_the_siege_tower_and_the_krahder(kind):
    table = under(kind, space=6)
    add_creature(table, "gor", 26)
    crossed_sunrise(table, Symbol.WELLS)
    assert (table.result, table.state.threat.space) == (None, 6)


def test_ss75_ss76_creatures_on_the_board_strengthen_the_krahder_and_wolves_do_not():
    table = under("krahder")
    alone = strength(table)
    add_creatures(table, gor=[26], troll=[60])
    add_wolves(table, 66, 60, 62, hour=4)
    table.state.on_shields = ["gor"]
    assert strength(table) == alone + 2


def test_ss57_ss75_ss84_case19_wolves_help_beat_the_krahder_too_early(monkeypatch):
    krahder = ThreatCard(37, (Part("krahder", noun("krahder"), ByHeroes(12, 18, 24), 12),))
    monkeypatch.setitem(THREATS, ThreatKind.KRAHDER, krahder)
    table = under("krahder", space=38)
    add_creatures(table, gor=[26, 37, 49, 60])
    add_wolves(table, 38, 38, 39, strength=2)
    arrange(table.ann, space=38, strength=7)
    arrange(table.ben, space=38, strength=6)
    attack(table, BEN)
    roll(table, 6, 1, 1)
    roll(table, 5, 1, 1, 2, 4)
    assert (values(table), table.state.battle.willpower) == ((28, 20), 4)
    fight_on(table)
    roll(table, 6, 1, 1)
    roll(table, 5, 1, 1, 2)
    assert (table.state.narrator, table.lost) == ("N", True)


def test_ss77_the_catapult_is_on_17_and_its_first_troll_advances_the_narrator_one_letter():
    table = under("catapult")
    assert table.state.threat.space == 17
    letters = []
    for _ in range(2):
        overwhelm(table)
        letters.append(table.state.narrator)
    assert letters == ["I", "N"]


def test_ss77_the_catapult_fires_each_rubble_token_once_and_only_at_sunrise():
    table = under("catapult", rubble=[5])
    beat_a_gor(table)
    assert table.state.threat.damage == 0
    sunrise(table, 5)
    sunrise(table)
    assert (table.state.threat.damage, table.state.threat.rubble) == (5, [])


@pytest.fixture
def battered(monkeypatch):
    monkeypatch.setattr(cards, "FATAL_DAMAGE", 24)
    return under("catapult", damage=18, rubble=[2, 6, 7, 7, 8])


def test_ss77_ss90_case12_rubble_that_brings_the_damage_to_24_loses(battered):
    arrange(battered.ann, "shield", space=0)
    sunrise(battered, 6)
    battered.do(BlockRubble(6, ()))
    assert (battered.lost, battered.state.threat.damage, battered.state.narrator) == (True, 24, "H")


@pytest.mark.parametrize("shield", ["shield", "star-shield"])
def test_ss77_case12_a_hero_in_the_castle_blocks_rubble_with_either_shield(battered, shield):
    arrange(battered.ann, shield, space=0)
    if shield == "shield":
        sunrise(battered, 6)
    else:
        crossed_sunrise(battered, None, 6)
    battered.do(DeflectRubble(ANN))
    threat = battered.state.threat
    assert (threat.damage, threat.rubble, battered.state.narrator) == (18, [2, 7, 7, 8], "I")
    assert battered.ann.items == [item(shield, 1)]


def test_ss77_case12_an_x_on_the_narrator_stops_both_the_shot_and_the_narrator(battered):
    crossed_sunrise(battered, Symbol.NARRATOR)
    assert (len(battered.state.threat.rubble), battered.state.narrator) == (5, "H")


def test_ss77_neither_a_shield_outside_the_castle_nor_an_x_on_the_wells_stops_rubble(battered):
    arrange(battered.ben, "shield", space=1)
    crossed_sunrise(battered, Symbol.WELLS, 2)
    assert (battered.state.threat.damage, battered.state.narrator) == (20, "I")


def test_ss78_case20_the_dome_moves_no_narrator_and_a_beaten_gor_stands_up_at_the_temple():
    table = under("dark-temple", 3, space=33)
    table.state.narrator, table.ann.space = "D", 6
    beat_a_gor(table)
    assert (table.ann.gold, table.state.narrator, table.state.threat.lying) == (2, "E", ["gor"])
    overwhelm(table)
    assert (table.ann.gold, table.state.narrator, creatures(table)) == (2, "E", {})
    sunrise(table)
    assert (creatures(table), table.state.narrator) == ({33: "gor"}, "F")
    assert (table.state.threat.lying, table.state.threat.parts_beaten) == ([], 1)


def test_ss78_lying_creatures_cannot_be_attacked_and_stand_up_oldest_first():
    table = under("dark-temple", space=33, lying=["troll", "gor", "skral"])
    arrange(table.ann, space=33)
    assert table.offered(Attack) == [Attack("threat")]
    sunrise(table)
    assert creatures(table) == {33: "troll", 30: "gor", 29: "skral"}


def test_ss78_an_x_on_the_wells_keeps_the_creatures_lying():
    table = under("dark-temple", lying=["gor"])
    crossed_sunrise(table, Symbol.WELLS)
    assert (creatures(table), table.state.threat.lying) == ({}, ["gor"])


def test_ss79_a_fire_is_lit_for_each_hero_on_10_plus_two_dice_or_the_next_space_not_burning():
    table = under("fire-spirit", 3)
    sunrise(table, 1, 1, 6, 6, 1, 1)
    assert (table.state.fires, table.state.threat.fire_supply) == ([12, 22, 13], 5)


def test_ss79_ss90_case10_too_few_fire_tokens_lose_before_any_roll_wherever_heroes_stand():
    table = under("fire-spirit", 3, fire_supply=2)
    arrange(table.ann, space=17)
    sunrise(table)
    assert (table.lost, table.state.fires) == (True, [])


def test_ss79_an_empty_supply_loses_only_when_the_next_fires_are_due():
    table = under("fire-spirit", fire_supply=2)
    sunrise(table, 1, 1, 6, 6)
    assert (table.result, table.state.threat.fire_supply) == (None, 0)


def test_ss79_case10_with_an_x_on_the_wells_a_short_supply_is_harmless_and_no_well_refills():
    table = under("fire-spirit", 3, fire_supply=2)
    table.state.empty_wells = [5]
    crossed_sunrise(table, Symbol.WELLS)
    assert (table.result, table.state.fires, table.state.empty_wells) == (None, [], [5])


@pytest.mark.parametrize(
    ("before", "after"), [((3, 4), (2, 3)), ((1, 4), (1, 3)), ((3, 5), (3, 1))]
)
def test_ss79_case11_a_fire_that_lands_on_heroes_costs_each_4_and_leaves_the_game(before, after):
    table = under("fire-spirit")
    arrange(table.ann, space=17, strength=before[0], willpower=before[1])
    arrange(table.ben, "shield", space=17)
    sunrise(table, 3, 4, 4, 4)
    assert (table.ann.strength, table.ann.willpower, table.ben.willpower) == (*after, 3)
    assert (table.state.fires, table.state.threat.fire_supply) == ([18], 6)
    assert 18 not in routes(table)


@pytest.mark.parametrize(
    ("hour", "willpower", "allowed"), [(0, 4, False), (0, 5, True), (7, 6, False), (7, 7, True)]
)
def test_ss79_entering_a_fire_needs_5_willpower_after_overtime(hour, willpower, allowed):
    table = under("fire-spirit", fires=[17])
    arrange(table.ann, hour=hour, willpower=willpower)
    assert (17 in routes(table)) == allowed


def test_ss79_a_wineskin_does_not_take_a_weak_hero_into_a_fire():
    table = under("fire-spirit", fires=[17])
    arrange(table.ann, "wineskin", willpower=4)
    table.do(PledgeWine())
    assert 17 not in routes(table)


def test_ss79_passing_through_a_fire_costs_4_willpower_and_returns_its_token():
    table = under("fire-spirit", fires=[67], fire_supply=3)
    arrange(table.ann, "shield", space=66)
    walk(table, 68)
    assert (table.ann.willpower, table.state.fires, table.state.threat.fire_supply) == (3, [], 4)


def test_ss79_fire_does_nothing_to_fog_creatures_farmers_or_articles():
    table = under("fire-spirit", fires=[13])
    table.state.fog, table.state.farmers = [FogToken(12)], [12]
    add_creature(table, "gor", 16)
    lay(table, 12, "herb")
    sunrise(table, 1, 1, 6, 6)
    state = table.state
    assert (state.fires, creatures(table)) == ([13, 12, 22], {13: "gor"})
    assert (state.fog, state.farmers, state.lying_on(12)) == ([FogToken(12)], [12], [item("herb")])


def test_ss80_ss90_irlok_destroys_a_bridge_or_swims_to_the_next_and_the_third_loses():
    table = under("irlok")
    days = []
    while not table.result:
        sunrise(table)
        days.append((table.state.threat.spaces, table.state.broken_bridges))
    assert days == [((46, 47), 1), ((38, 39), 1), ((38, 39), 2), ((16, 48), 2), ((16, 48), 3)]
    assert (table.lost, table.state.narrator) == (True, "L")


def test_ss80_ss89_an_x_on_the_wells_stops_irlok():
    table = under("irlok")
    crossed_sunrise(table, Symbol.WELLS)
    assert table.state.broken_bridges == 0


@pytest.mark.parametrize("broken", [0, 1])
def test_ss80_irlok_is_on_both_ends_of_his_bridge(broken):
    table = under("irlok")
    table.state.broken_bridges = broken
    add_wolves(table, 46, 47, 48, strength=2)
    arrange(table.ann, space=46)
    arrange(table.ben, space=47)
    attack(table, BEN)
    roll(table, 1, 1, 1)
    roll(table, 1, 1, 1, 2, 3)
    assert values(table)[0] == 2 + 2 + 4


def test_ss80_case13_creatures_stay_behind_a_destroyed_bridge_and_a_new_one_is_not_placed():
    table = under("irlok", space=38)
    table.state.broken_bridges = 2
    add_creatures(table, skral=[39], gor=[43])
    sunrise(table)
    assert creatures(table) == {39: "skral", 43: "gor"}
    arrange(table.ann, space=40)
    find_in_fog(table, "gor")
    assert (table.ann.space, creatures(table)) == (39, {39: "skral", 43: "gor"})


def test_ss80_ss82_a_destroyed_bridge_is_no_way_for_heroes_arrows_the_flute_or_wolves():
    table = under("irlok", space=16)
    table.state.broken_bridges = 2
    add_creature(table, "gor", 38)
    add_wolves(table, 39, 43, hour=1)
    arrange(table.ann, "bow", "flute", space=39)
    arrange(table.ben, space=38)
    assert Attack("creature-0") not in table.offered(Attack)
    assert (39, 38) not in routes(table).values()
    table.do(PlayFlute(ANN), 3)
    walk(table, 40)
    assert (table.each("willpower"), wolves(table)) == ([10, 7], [39, 39])


def test_a_gentle_threat_has_a_third_less_strength(monkeypatch):
    card = ThreatCard(29, (Part("fire-spirit", noun("fire spirit"), ByHeroes(30, 45, 60), 10),))
    monkeypatch.setitem(THREATS, ThreatKind.FIRE_SPIRIT, card)
    table = bare_board(threat_strength="gentle")
    add_threat(table, "fire-spirit")
    assert foes.find(table.state, "threat").strength == 20
