"""SS-90: every way to lose is shown on the control that leads to it."""

import random

import pytest

from app.games.star_shield.data.creatures import CreatureKind, Symbol
from app.games.star_shield.data.fog import Fog
from app.games.star_shield.display import preview, quest
from app.games.star_shield.rules.battle import Resolve
from app.games.star_shield.rules.common import Pass
from app.games.star_shield.rules.muster import Attack, Invite
from app.games.star_shield.rules.sunrise import Cover
from app.games.star_shield.rules.turn import EndDay
from app.games.star_shield.state import FogToken, Omen
from tests.games.odds import check_odds
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    CY,
    KINDS,
    add_creature,
    add_creatures,
    add_threat,
    add_wolves,
    arrange,
    attack,
    bare_board,
    calm,
    end_the_day,
    find_in_fog,
    roll,
)
from tests.support.text import english

LOSES = "This loses the game"
THREE_IN_FIVE = "60% chance to lose the game"
ONE_IN_FOUR = "25% chance to lose the game"
GOR_BREAKS_RANKS = 18


def leave_free(table, shields):
    table.state.on_shields = [CreatureKind.GOR] * (table.state.golden_shields - shields)


def last_awake(table):
    """Ann's turn, late in the day, after Ben has ended his."""
    table.state.rooster = BEN
    arrange(table.ben, day_ended=True)
    arrange(table.ann, hour=7)
    return table


def wolves_at_the_gate(*kinds, free=1):
    table = bare_board(*kinds)
    add_wolves(table, 6, 6, hour=5)
    leave_free(table, free)
    return table


def under_fire(*carried):
    table = last_awake(bare_board())
    add_threat(table, "catapult", damage=17, rubble=[2, 6, 7, 8, 8])
    arrange(table.ann, *carried)
    return table


def holds(table, seat=ANN):
    check_odds(table.match, frozenset({seat}), random.Random(1))


def test_passing_or_walking_into_the_wolves_hour_loses():
    table = wolves_at_the_gate()
    arrange(table.ann, hour=4)
    hours = [label for label in table.actions() if label.startswith(("Walk to", "Pass"))]
    assert "Pass: 1 hour" in hours
    assert table.warnings() == dict.fromkeys(hours, LOSES)


def test_a_walk_that_stops_short_of_the_wolves_hour_is_safe():
    table = wolves_at_the_gate()
    arrange(table.ann, hour=3)
    warned = table.warnings()
    assert "Walk to space 17: 1 hour" in set(table.actions()) - set(warned)
    assert warned["Walk to space 36: 2 hours"] == LOSES


def test_wolves_that_all_find_a_shield_lose_nothing():
    table = wolves_at_the_gate(free=2)
    arrange(table.ann, hour=4)
    assert table.warnings() == {}


def test_a_battle_round_in_the_wolves_hour_loses_and_cannot_be_won():
    table = wolves_at_the_gate()
    arrange(table.ann, hour=4, strength=9)
    gor = add_creature(table, "gor", 14)
    assert table.warnings()["Fight the gor"] == LOSES
    assert (table.prominent(), table.offer(Attack(gor.piece)).odds) == ([], 0)


def test_inviting_and_joining_lose_when_a_helpers_hour_moves_the_wolves():
    table = wolves_at_the_gate(*KINDS[:3])
    arrange(table.ben, space=14)
    arrange(table.cy, space=14, hour=4)
    table.do(Attack(add_creature(table, "gor", 14).piece))
    assert table.warnings() == {"Invite Ben and Cy": LOSES, "Invite Cy": LOSES}
    table.do(Invite((BEN, CY)))
    assert table.warnings(BEN) == table.warnings(CY) == {"Join the battle": LOSES}


def test_the_first_to_fight_on_is_warned_too_since_their_other_heroes_follow_unasked():
    table = wolves_at_the_gate()
    arrange(table.ben, space=14, hour=3)
    add_creature(table, "skral", 14)
    attack(table, BEN)
    roll(table, 1, 2, 3)
    roll(table, 1, 3, 1, 2)
    assert table.warnings(ANN) == {"Fight on": LOSES}
    table.do(Resolve(BEN, stays=False))
    assert table.warnings(ANN) == {}


def test_ending_the_day_under_the_catapult_loses_three_times_in_five():
    table = under_fire()
    assert (table.warnings(), table.prominent()) == ({"End my day": THREE_IN_FIVE}, [])
    holds(table)


def test_the_preview_the_goal_and_an_earlier_heros_button_name_the_catapult():
    table = under_fire()
    arrange(table.ben, day_ended=False)
    view = table.view()
    coming = preview.coming_sunrise(view)
    danger = "As things stand, the next boulder has a 60% chance to break the walls."
    note = preview.note(view, coming)
    assert (english(note.words), note.doom) == (danger, True)
    assert quest.shown_goals(view, coming)[2].mood == "in-danger"
    assert (english(table.offer(EndDay()).about), table.warnings()) == (danger, {})


def test_letting_the_sun_rise_is_not_prominent_and_the_saving_skip_is_in_view():
    table = under_fire("star-shield")
    table.do(EndDay())
    assert (table.warnings(), table.prominent()) == ({"Let the sun rise": THREE_IN_FIVE}, [])
    skip = table.offer(Cover(ANN, Symbol.NARRATOR))
    assert (skip.unfolded, english(skip.about)) == (True, "This saves the day.")


def test_the_last_red_x_on_the_wrong_symbol_lets_the_boulder_fly():
    table = under_fire("star-shield")
    table.do(EndDay())
    table.do(Cover(ANN, Symbol.EVENT))
    warned = table.warnings()
    assert set(warned.values()) == {THREE_IN_FIVE}
    assert [a.offer.step for label, a in table.actions().items() if label not in warned] == [
        Cover(ANN, Symbol.NARRATOR)
    ]


def test_a_shield_in_the_castle_makes_the_night_safe_until_its_holder_lets_the_boulder_land():
    table = under_fire("shield")
    arrange(table.ann, space=0)
    assert table.warnings() == {}
    table.do(EndDay(), calm(table), 8)
    assert table.warnings() == {"Let it land": LOSES}


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("siege-tower", {"space": 6}),
        ("krahder", {"space": 13}),
        ("fire-spirit", {"fire_supply": 1}),
        ("irlok", {"space": 16}),
    ],
)
def test_ending_the_day_loses_when_the_threat_will_have_its_way(kind, fields):
    table = last_awake(bare_board())
    add_threat(table, kind, **fields)
    add_creature(table, "gor", 60)
    table.state.broken_bridges = 2 * (kind == "irlok")
    assert table.warnings() == {"End my day": LOSES}


def test_ending_the_last_day_is_certain_to_lose_however_the_fires_fall():
    table = last_awake(bare_board())
    add_threat(table, "fire-spirit")
    table.state.narrator = "M"
    assert table.warnings() == {"End my day": LOSES}


def test_ending_the_day_loses_when_a_creature_finds_no_shield():
    table = last_awake(bare_board())
    leave_free(table, 0)
    add_creature(table, "skral", 6)
    assert table.warnings() == {"End my day": LOSES}


def gor_two_steps_away(willpower):
    table = last_awake(bare_board())
    leave_free(table, 0)
    add_creature(table, "gor", 13)
    table.state.unseen_events = [1, 8, 12, GOR_BREAKS_RANKS]
    for hero in table.state.heroes:
        hero.willpower = willpower
    return table


def test_an_event_counts_only_if_the_group_cannot_pay_it_off():
    assert gor_two_steps_away(willpower=1).warnings() == {"End my day": ONE_IN_FOUR}
    assert gor_two_steps_away(willpower=2).warnings() == {}


def test_not_paying_loses():
    table = gor_two_steps_away(willpower=7)
    table.do(EndDay(), GOR_BREAKS_RANKS)
    assert table.warnings() == {"Don't pay": LOSES}


@pytest.mark.parametrize(("seer", "warning"), [(ANN, LOSES), (BEN, ONE_IN_FOUR)])
def test_only_the_seers_stakes_know_the_omen(seer, warning):
    table = gor_two_steps_away(willpower=1)
    table.state.omen, table.state.foreseen = Omen(seer), GOR_BREAKS_RANKS
    assert table.warnings() == {"End my day": warning}


def test_fog_loses_when_its_gor_would_hurry_on_into_the_castle():
    table = bare_board()
    leave_free(table, 0)
    add_creatures(table, skral=(13, 6))
    table.state.fog, table.state.unseen_fog = [FogToken(13)], [Fog.GOR, Fog.GOLD, Fog.STRENGTH]
    arrange(table.ann, space=6)
    assert table.warnings() == {"Walk to space 13: 1 hour": "33% chance to lose the game"}


@pytest.mark.parametrize(("skral", "risky"), [(6, [EndDay()]), (36, [])])
def test_fog_and_a_sunrise_that_cannot_lose_are_not_played_out(skral, risky):
    table = last_awake(bare_board())
    leave_free(table, 0)
    add_creature(table, "skral", skral)
    table.state.fog, table.state.unseen_fog = [FogToken(13)], [Fog.GOR, Fog.GOLD]
    arrange(table.ann, space=6)
    assert [action.offer.step for action in table.match.risky_actions] == risky


def test_an_event_from_the_fog_can_lose_too():
    table = bare_board()
    leave_free(table, 0)
    add_creature(table, "gor", 6)
    find_in_fog(table, "event", GOR_BREAKS_RANKS)
    assert table.warnings() == {"Don't pay": LOSES}


def test_a_victory_that_comes_too_soon_shows_the_chance_to_win_the_battle_outright():
    table = bare_board()
    add_threat(table, "krahder", space=14)
    arrange(table.ann, strength=40)
    assert table.warnings()["Fight the krahder"].endswith("% chance to lose the game")
    assert table.prominent() == []
    holds(table)
    table.state.legend.task_done = True
    assert table.warnings() == {}


def test_beating_a_creature_on_the_last_letter_loses():
    table = bare_board()
    add_threat(table, "krahder")
    table.state.narrator = "M"
    arrange(table.ann, strength=20)
    add_creature(table, "gor", 14)
    assert table.warnings() == {"Fight the gor": LOSES, "Fight the gor, step by step": LOSES}


def test_a_victory_loses_when_the_next_card_sends_a_creature_into_the_castle():
    table = bare_board(scenario="legend-2")
    leave_free(table, 0)
    table.state.narrator = "F"
    add_creatures(table, skral=(26, 25, 24, 21, 4))
    arrange(table.ann, strength=20)
    add_creature(table, "gor", 14)
    assert table.warnings() == {"Fight the gor": LOSES, "Fight the gor, step by step": LOSES}


def test_the_gor_with_the_herb_loses_whatever_shields_are_free():
    table = last_awake(bare_board(scenario="legend-2"))
    add_creature(table, "gor", 6, has_herb=True)
    assert table.warnings() == {"End my day": LOSES}


def test_a_quiet_sunrise_has_no_stakes():
    table = bare_board()
    arrange(table.ann, "star-shield")
    end_the_day(table)
    assert (table.warnings(), table.offer(Pass()).likeliest) == ({}, True)
