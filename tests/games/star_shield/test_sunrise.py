import pytest

from app.engine.log import Travel
from app.games.star_shield.data.creatures import CREATURES, DieKind
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.rules.movement import Lead, Leave, MakeStops
from app.games.star_shield.rules.muster import Attack
from app.games.star_shield.rules.turn import PassAnHour
from app.games.star_shield.rules.walking import Stand
from app.games.star_shield.state import FogToken
from tests.games.star_shield.tables import (
    KINDS,
    add_creature,
    add_creatures,
    arrange,
    bare_board,
    beat_a_gor,
    creatures,
    end_the_day,
    find_in_fog,
    lay,
    lead,
    spaces_of,
    sunrise,
    walk,
)


def test_ss16_gors_move_then_skrals_wardraks_trolls_and_wardraks_again():
    table = bare_board()
    add_creatures(table, troll=[37], wardrak=[84], skral=[26], gor=[60])
    sunrise(table)
    cues = [cue for entry in table.last.log for cue in entry.cues if isinstance(cue, Travel)]
    assert [cue.route for cue in cues] == [
        ("60", "59"),
        ("26", "25"),
        ("84", "82"),
        ("37", "41"),
        ("82", "81"),
    ]


def test_ss16_the_event_comes_before_the_creatures_move():
    table = bare_board()
    add_creatures(table, gor=[16])
    end_the_day(table, 18)
    assert (creatures(table), table.state.narrator) == ({16: "gor"}, "A")


def test_ss17_after_sunrise_all_markers_are_at_hour_0():
    table = bare_board()
    arrange(table.ann, hour=9)
    table.do(PassAnHour())
    sunrise(table)
    assert (table.each("hour"), table.each("day_ended")) == ([0, 0], [False, False])


def test_ss17_wells_refill_unless_a_hero_stands_there():
    table = bare_board()
    arrange(table.ann, space=35)
    add_creature(table, "gor", 65)
    table.state.empty_wells = [5, 35, 45]
    sunrise(table)
    assert table.state.empty_wells == [35]


def test_ss18_the_narrator_advances_at_each_sunrise_and_for_each_creature_defeated():
    table = bare_board()
    table.state.narrator = "H"
    sunrise(table)
    assert table.state.narrator == "I"
    beat_a_gor(table)
    assert table.state.narrator == "J"


def test_ss18_a_card_is_resolved_at_once_in_the_middle_of_the_day():
    table = bare_board(threat="krahder")
    table.state.narrator = "B"
    beat_a_gor(table)
    assert (table.state.threat.kind, table.state.day) == ("krahder", 1)


def test_ss18_a_lettered_card_comes_before_a_marker_on_its_letter():
    table = bare_board(card_e="on")
    table.state.narrator, table.state.pack.letter = "D", "E"
    sunrise(table, 4)
    assert table.state.cards_read[-2:] == ["reinforcements", "wolves"]


def test_ss18_arriving_on_n_ends_the_game():
    table = bare_board()
    table.state.narrator = "M"
    sunrise(table)
    assert (table.lost, table.state.narrator, table.every_offer()) == (True, "N", [])


@pytest.mark.parametrize(
    ("kind", "figures", "die", "dice"),
    [
        ("gor", (2, 4, 2), "red", [2, 2]),
        ("skral", (6, 6, 4), "red", [2, 2]),
        ("wardrak", (10, 7, 6), "black", [2, 1]),
        ("troll", (14, 12, 6), "red", [3, 2]),
    ],
)
def test_ss19_the_creatures(kind, figures, die, dice):
    card = CREATURES[kind]
    assert (card.strength, card.willpower, card.reward) == figures
    assert (card.dice.kind, [card.dice.at(7), card.dice.at(6)]) == (die, dice)


def test_ss19_a_creature_starts_no_battle_and_triggers_no_token():
    table = bare_board()
    arrange(table.ann, space=13)
    add_creature(table, "troll", 16)
    table.state.fog = [FogToken(13)]
    lay(table, 13, "helm")
    sunrise(table)
    assert (creatures(table), table.state.battle, table.ann.willpower) == ({13: "troll"}, None, 7)
    assert (table.state.fog, spaces_of(table, "helm")) == ([FogToken(13)], [13])


def test_ss20_the_faces_of_the_dice_and_their_opposites():
    for kind in (DieKind.HERO, DieKind.RED):
        assert kind.faces == (1, 2, 3, 4, 5, 6)
        assert list(map(kind.opposite, kind.faces)) == [6, 5, 4, 3, 2, 1]
    black = DieKind.BLACK
    assert black.faces == (6, 6, 8, 10, 10, 12)
    assert list(map(black.opposite, black.faces)) == [10, 10, 12, 6, 6, 8]


def test_ss21_ss23_case3_creatures_jump_over_each_other_and_take_a_farmer():
    table = bare_board()
    add_creatures(table, gor=[23, 22], skral=[20], wardrak=[27])
    table.state.farmers = [24]
    sunrise(table)
    assert creatures(table) == {19: "gor", 3: "gor", 1: "skral", 24: "wardrak"}
    assert table.state.farmers == []


@pytest.mark.parametrize(("before", "after"), [([16, 13], {13, 6}), ([37, 41], {40, 39})])
def test_ss21_the_creature_on_the_lowest_space_moves_first_and_each_moves_once(before, after):
    table = bare_board()
    add_creatures(table, gor=before)
    sunrise(table)
    assert set(creatures(table)) == after


def test_ss21_a_new_creature_is_shifted_along_the_arrows_to_a_free_space():
    table = bare_board()
    arrange(table.ann, space=32)
    add_creatures(table, skral=[16, 13])
    find_in_fog(table, "gor")
    assert creatures(table) == {16: "skral", 13: "skral", 6: "gor"}


def test_ss22_a_creature_in_the_castle_takes_a_golden_shield_and_cannot_be_attacked():
    table = bare_board()
    arrange(table.ann, space=0)
    add_creature(table, "gor", 6)
    sunrise(table)
    assert (creatures(table), table.state.on_shields, table.state.free_shields) == ({}, ["gor"], 2)
    assert (table.offered(Attack), table.state.narrator) == ([], "B")


def test_ss22_ss90_case4_the_game_is_lost_at_once_when_no_golden_shield_is_free():
    table = bare_board(*KINDS)
    table.state.golden_shields, table.state.on_shields = 2, ["troll"]
    add_creatures(table, gor=[6], skral=[2], troll=[16])
    sunrise(table)
    assert (table.lost, table.state.on_shields) == (True, ["troll", "gor"])
    assert (creatures(table), table.state.narrator) == ({16: "troll"}, "A")


def test_ss23_a_farmer_stays_unless_led_and_uses_no_slot():
    table = bare_board()
    table.state.farmers = [14, 14]
    arrange(table.ann, "brew", "brew", "brew", "bow", "helm")
    lead(table, Follower.FARMER, 17, 36)
    assert sorted(table.state.farmers) == [14, 36]


def test_ss23_farmers_can_be_collected_and_left_behind_in_passing():
    table = bare_board()
    table.state.farmers = [17]
    table.do(MakeStops())
    walk(table, 17)
    table.do(Lead(Follower.FARMER))
    walk(table, 36)
    table.do(Leave(Follower.FARMER))
    walk(table, 38)
    table.do(Stand())
    assert (table.state.farmers, table.ann.space, table.ann.hour) == ([36], 38, 3)


def test_ss23_a_farmer_led_onto_a_creatures_space_is_lost_even_in_passing():
    table = bare_board()
    table.state.farmers = [14]
    add_creature(table, "gor", 2)
    lead(table, Follower.FARMER, 2, 0)
    assert (table.state.farmers, table.state.golden_shields) == ([], 3)


def test_ss23_a_route_keeps_a_farmer_clear_of_creatures():
    table = bare_board()
    table.state.farmers = [14]
    add_creatures(table, gor=[2, 6])
    table.do(Lead(Follower.FARMER))
    walk(table, 0)
    assert (table.ann.hour, table.state.golden_shields) == (3, 4)


def test_ss23_each_farmer_led_into_the_castle_is_one_more_golden_shield():
    table = bare_board()
    table.state.farmers = [14, 14]
    table.do(Lead(Follower.FARMER))
    lead(table, Follower.FARMER, 2, 0, 1)
    assert (table.state.farmers, table.state.free_shields) == ([], 5)


def test_ss23_a_hero_does_not_protect_a_farmer_from_a_creature_that_arrives():
    table = bare_board()
    table.state.farmers = [14, 14, 17]
    add_creature(table, "gor", 18)
    sunrise(table)
    assert table.state.farmers == [17]
