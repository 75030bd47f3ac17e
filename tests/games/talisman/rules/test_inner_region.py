"""TA-10, TA-55 to TA-60."""

import pytest

from app.games.talisman.data.spells import Spell
from app.games.talisman.pieces import Standing, Toad, Trial
from tests.games.talisman.stage import BEN, CY
from tests.games.talisman.tables import (
    arrange,
    begin_turn,
    deal,
    fight,
    give,
    labels,
    land,
    lay,
    skip_turn,
    table_with,
    throw,
    who,
    without_fate,
)


def arriving(space, *dice, name="Thief", cards=("Talisman",)):
    table = without_fate(table_with(name, deck=["Wolf"]))
    give(table, *cards)
    land(table, space, *dice)
    return table


def next_turn(table):
    assert table.state.active == BEN
    skip_turn(table)


def cleared(space, *cards):
    table = table_with(f"Thief@{space}")
    arrange(table, trial=Trial(cleared=True))
    give(table, *cards)
    return table


@pytest.mark.parametrize("space", ["I1", "I5"])
def test_ta10_nothing_happens_on_the_plain_of_peril_or_in_the_valley(space):
    table = arriving(space)
    assert (table.held(), table.state.deck, table.state.active) == (["Talisman"], ["Wolf"], BEN)


@pytest.mark.parametrize(
    ("space", "stat", "far"), [("I2", "craft", "O19"), ("I8", "strength", "O13")]
)
@pytest.mark.parametrize("over", range(-1, 8))
def test_ta10_the_mines_and_the_crypt_take_three_dice_less_a_stat(space, stat, far, over):
    table = arriving(space)
    arrange(table, space="O2", **{stat: 4})
    begin_turn(table)
    land(table, space)
    total = 7 + over
    throw(table, *((total + index) // 3 for index in range(3)))
    exits = {-1: space, 0: space, 1: "I1", 2: "M1", 3: "M1", 4: "M9", 5: "M9"}
    assert who(table).space == exits.get(over, far)
    assert who(table).trial == (Trial(cleared=True) if over <= 0 else None)


def test_ta10_ta26_w12_the_space_where_one_comes_out_is_encountered():
    table = table_with("Dwarf@I1", deck=["Wolf"])
    arrange(table, craft=2)
    table.go("I2")
    throw(table, 4, 4)
    assert (who(table).space, table.state.fight.foes[0].name) == ("M1", "Wolf")


@pytest.mark.parametrize(("die", "life"), [(1, 3), (2, 3), (3, 2), (4, 2), (5, 1), (6, 1)])
def test_ta10_the_vampire_takes_up_to_three_lives(die, life):
    table = arriving("I3")
    throw(table, die)
    assert (who(table).life, who(table).trial.cleared) == (life, True)


def test_ta10_ta33_each_follower_that_is_not_forced_pays_for_one_life():
    table = arriving("I3", cards=("Maiden", "Jester"))
    throw(table, 6)
    table.take("Give up the Maiden")
    assert (who(table).life, table.held()) == (2, ["Jester"])


@pytest.mark.parametrize(("die", "life"), [(2, 4), (1, 3)])
def test_ta10_ta56_the_fiends_are_fought_singly_until_one_is_not_beaten(die, life):
    table = arriving("I4", 3)
    fight(table, 3, 1)
    fight(table, die, 1)
    assert (who(table).life, who(table).trial.foes) == (life, 2)
    next_turn(table)
    table.take("Try again")
    fight(table, 3, 1)
    fight(table, 3, 1)
    assert (who(table).trial.cleared, who(table).trophies) == (True, [])


def test_ta10_the_werewolf_keeps_his_strength_and_is_fought_once_a_turn():
    table = arriving("I6", 2, 3)
    fight(table, 1, 1)
    next_turn(table)
    table.take("Try again")
    fight(table, 4, 1)
    assert (table.state.last_fight.defender.total, who(table).trial.cleared) == (6, True)


@pytest.mark.parametrize(("die", "life", "done"), [(5, 4, True), (4, 4, False), (3, 3, False)])
def test_ta10_death_is_beaten_by_a_higher_roll(die, life, done):
    table = arriving("I7", 3, 4)
    throw(table, 3, die)
    assert (who(table).life, who(table).trial.cleared, table.state.active) == (life, done, BEN)


def test_ta55_from_the_plain_of_peril_there_are_three_ways_and_no_die():
    table = table_with("Thief@I1")
    assert (table.destinations, len(labels(table))) == ({"I2", "I8", "M1"}, 3)


@pytest.mark.parametrize(
    ("space", "onward"),
    [
        ("I2", "I3"),
        ("I3", "I4"),
        ("I4", "I5"),
        ("I8", "I7"),
        ("I7", "I6"),
        ("I6", "I5"),
        ("I5", "I9"),
    ],
)
def test_ta55_the_way_goes_on_round_to_the_valley_and_the_crown(space, onward):
    offers = cleared(space, "Talisman").actions()
    ahead = [action.offer.target.spot for label, action in offers.items() if "On to" in label]
    assert ahead == [onward]


@pytest.mark.parametrize(
    ("space", "met"), [("I1", True), ("I5", True), ("I9", True), ("I2", False)]
)
def test_ta55_characters_are_not_encountered_in_a_trial(space, met):
    table = table_with("Thief", f"Troll@{space}")
    land(table, space)
    assert ("Attack Ben" in labels(table)) is met


def test_ta56_an_uncleared_trial_is_tried_again_in_place_of_a_move():
    table = arriving("I7", 3, 4)
    throw(table, 3, 4)
    next_turn(table)
    assert table.destinations == {"I8"}
    table.take("Try again", 1, 1)
    throw(table, 3, 4)
    assert who(table).space == "I7"
    next_turn(table)
    assert table.destinations == {"I6", "I8"}


def test_ta56_progress_is_per_character():
    table = table_with("Thief@I7", "Troll@I6")
    arrange(table, BEN, trial=Trial(cleared=True))
    land(table, "I6", 1, 1)
    assert (who(table).trial, who(table, BEN).trial) == (Trial(foes=2), Trial(cleared=True))


def test_ta56_cards_on_an_inner_space_are_met_before_its_trial():
    table = table_with("Thief@I1")
    lay(table, "I8", "Hermit")
    table.go("I8")
    assert (table.held(), labels(table)) == (["Talisman"], ["Roll the dice"])


def test_ta57_turning_back_ignores_the_trials_and_holds_until_the_plain_of_peril():
    table = cleared("I5", "Talisman")
    assert table.destinations == {"I4", "I6", "I9"}
    table.go("I4")
    for space in ("I3", "I2", "I1"):
        next_turn(table)
        assert (table.destinations, "Try again" in labels(table)) == ({space}, False)
        table.go(space)
    next_turn(table)
    table.go("I2")
    assert labels(table) == ["Roll the dice"]


@pytest.mark.parametrize(("space", "back"), [("I4", "I3"), ("I6", "I7")])
def test_ta58_without_a_talisman_one_must_turn_back(space, back):
    assert cleared(space).destinations == {back}


def test_ta58_no_spell_gets_one_into_the_valley():
    table = table_with("Thief@I1", "Troll@I5")
    deal(table, Spell.TRANSFERENCE)
    assert "Cast Transference on Ben" not in labels(table)
    give(table, "Talisman")
    assert "Cast Transference on Ben" in labels(table)


def test_ta58_the_talisman_is_checked_only_on_entering_the_valley():
    assert "I9" in table_with("Thief@I5").destinations


@pytest.mark.parametrize(("die", "lives"), [(3, [6, 4, 4]), (4, [6, 3, 3])])
def test_ta59_alone_on_the_crown_one_must_cast_the_command_spell(die, lives):
    table = without_fate(table_with("Troll@I9", "Thief", "Elf@I5"))
    assert labels(table) == ["Cast the Command Spell"]
    table.take("Cast the Command Spell", die)
    assert [character.life for character in table.state.characters] == lives


def test_ta59_with_company_the_turn_is_an_encounter():
    table = table_with("Dwarf@I9", "Troll@I9", "Elf@I9")
    assert labels(table) == ["Fight for the Crown"]
    table.take("Fight for the Crown")
    assert labels(table) == ["Attack Ben", "Attack Cy"]


def test_ta59_ta60_a_toad_cannot_cast_and_does_nothing():
    table = table_with("Thief@I9")
    arrange(table, toad=Toad())
    table.take("Wait: you cannot cast")
    assert (who(table, BEN).life, table.state.active) == (6, BEN)


def test_ta60_the_first_cast_is_on_the_turn_after_arriving():
    table = table_with("Thief@I5")
    table.go("I9")
    next_turn(table)
    assert labels(table) == ["Cast the Command Spell"]


def test_ta60_arriving_on_an_occupied_crown_is_an_encounter_at_once():
    table = table_with("Dwarf@I5", "Troll@I9")
    table.go("I9")
    assert table.state.fight.defender.seat == BEN


def test_ta60_the_response_window_comes_before_the_die():
    table = table_with("Thief@I9", "Elf")
    deal(table, Spell.COUNTERSPELL, seat=BEN)
    table.take("Cast the Command Spell")
    table.take("Cast Counterspell", seat=BEN)
    assert (who(table, BEN).life, table.state.active) == (4, BEN)


def test_ta54_ta60_w19_armour_does_not_help_and_play_goes_on():
    table = table_with("Thief@I9", "Troll", "Elf")
    table.state.crown_reached = True
    arrange(table, BEN, life=1)
    arrange(table, CY, life=3)
    give(table, "Armour", seat=CY)
    table.take("Cast the Command Spell", 5)
    assert (who(table, BEN).standing, who(table, CY).life) == (Standing.OUT, 2)
    assert (table.result, table.state.active) == (None, CY)
