"""TA-10, TA-55 to TA-60."""

import pytest

from app.games.talisman.data.spells import Spell
from app.games.talisman.rules.crown import Command, Contest
from app.games.talisman.rules.inner_region import Retry
from app.games.talisman.state.pieces import Standing, Toad, Trial
from tests.games.talisman.tables import BEN, CY, Role, table_with


def arriving(space, *dice, name="thief", cards=("talisman",)):
    table = table_with(name, deck=["wolf"]).without_fate()
    table.give(*cards)
    table.land(space, *dice)
    return table


def next_turn(table):
    assert table.state.active == BEN
    table.skip_turn()


def cleared(space, *cards):
    table = table_with(Role("thief", at=space))
    table.arrange(trial=Trial(cleared=True))
    table.give(*cards)
    return table


@pytest.mark.parametrize("space", ["I1", "I5"])
def test_ta10_nothing_happens_on_the_plain_of_peril_or_in_the_valley(space):
    table = arriving(space)
    assert (table.held(), table.state.deck, table.state.active) == (["talisman"], ["wolf"], BEN)


@pytest.mark.parametrize(
    ("space", "stat", "far"), [("I2", "craft", "O19"), ("I8", "strength", "O13")]
)
@pytest.mark.parametrize("over", range(-1, 8))
def test_ta10_the_mines_and_the_crypt_take_three_dice_less_a_stat(space, stat, far, over):
    table = arriving(space)
    table.arrange(space="O2", **{stat: 4})
    table.begin_turn()
    table.land(space)
    total = 7 + over
    table.roll(*((total + index) // 3 for index in range(3))).keep()
    exits = {-1: space, 0: space, 1: "I1", 2: "M1", 3: "M1", 4: "M9", 5: "M9"}
    assert table.ann.space == exits.get(over, far)
    assert table.ann.trial == (Trial(cleared=True) if over <= 0 else None)


def test_ta10_ta26_w12_the_space_where_one_comes_out_is_encountered():
    table = table_with(Role("dwarf", at="I1"), deck=["wolf"])
    table.arrange(craft=2)
    table.go("I2")
    table.roll(4, 4).keep()
    assert (table.ann.space, table.state.fight.foes[0].type_id) == ("M1", "wolf")


@pytest.mark.parametrize(("die", "life"), [(1, 3), (2, 3), (3, 2), (4, 2), (5, 1), (6, 1)])
def test_ta10_the_vampire_takes_up_to_three_lives(die, life):
    table = arriving("I3")
    table.roll(die).keep()
    assert (table.ann.life, table.ann.trial.cleared) == (life, True)


def test_ta10_ta33_each_follower_that_is_not_forced_pays_for_one_life():
    table = arriving("I3", cards=("maiden", "jester"))
    table.roll(6).keep()
    table.take("Give up the Maiden")
    assert (table.ann.life, table.held()) == (2, ["jester"])


@pytest.mark.parametrize(("die", "life"), [(2, 4), (1, 3)])
def test_ta10_ta56_the_fiends_are_fought_singly_until_one_is_not_beaten(die, life):
    table = arriving("I4", 3)
    table.fight(3, 1)
    table.fight(die, 1)
    assert (table.ann.life, table.ann.trial.foes) == (life, 2)
    next_turn(table)
    table.choose(Retry)
    table.fight(3, 1)
    table.fight(3, 1)
    assert (table.ann.trial.cleared, table.ann.trophies) == (True, [])


def test_ta10_the_werewolf_keeps_his_strength_and_is_fought_once_a_turn():
    table = arriving("I6", 2, 3)
    table.fight(1, 1)
    next_turn(table)
    table.choose(Retry)
    table.fight(4, 1)
    assert (table.state.last_fight.defender.total, table.ann.trial.cleared) == (6, True)


@pytest.mark.parametrize(("die", "life", "done"), [(5, 4, True), (4, 4, False), (3, 3, False)])
def test_ta10_death_is_beaten_by_a_higher_roll(die, life, done):
    table = arriving("I7", 3, 4)
    table.roll(3, die).keep()
    assert (table.ann.life, table.ann.trial.cleared, table.state.active) == (life, done, BEN)


def test_ta55_from_the_plain_of_peril_there_are_three_ways_and_no_die():
    table = table_with(Role("thief", at="I1"))
    assert (table.destinations, len(table.labels())) == ({"I2", "I8", "M1"}, 3)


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
    offers = cleared(space, "talisman").actions()
    ahead = [action.offer.target.spot for label, action in offers.items() if "On to" in label]
    assert ahead == [onward]


@pytest.mark.parametrize(
    ("space", "met"), [("I1", True), ("I5", True), ("I9", True), ("I2", False)]
)
def test_ta55_characters_are_not_encountered_in_a_trial(space, met):
    table = table_with("thief", Role("troll", at=space))
    table.land(space)
    assert ("Attack Ben" in table.labels()) is met


def test_ta56_an_uncleared_trial_is_tried_again_in_place_of_a_move():
    table = arriving("I7", 3, 4)
    table.roll(3, 4).keep()
    next_turn(table)
    assert table.destinations == {"I8"}
    table.choose(Retry, 1, 1)
    table.roll(3, 4).keep()
    assert table.ann.space == "I7"
    next_turn(table)
    assert table.destinations == {"I6", "I8"}


def test_ta56_progress_is_per_character():
    table = table_with(Role("thief", at="I7"), Role("troll", at="I6"))
    table.arrange(BEN, trial=Trial(cleared=True))
    table.land("I6", 1, 1)
    assert (table.ann.trial, table.ben.trial) == (Trial(foes=2), Trial(cleared=True))


def test_ta56_cards_on_an_inner_space_are_met_before_its_trial():
    table = table_with(Role("thief", at="I1"))
    table.lay("I8", "hermit")
    table.go("I8")
    assert (table.held(), table.labels()) == (["talisman"], ["Roll the dice"])


def test_ta57_turning_back_ignores_the_trials_and_holds_until_the_plain_of_peril():
    table = cleared("I5", "talisman")
    assert table.destinations == {"I4", "I6", "I9"}
    table.go("I4")
    for space in ("I3", "I2", "I1"):
        next_turn(table)
        assert (table.destinations, "Try again" in table.labels()) == ({space}, False)
        table.go(space)
    next_turn(table)
    table.go("I2")
    assert table.labels() == ["Roll the dice"]


@pytest.mark.parametrize(("space", "back"), [("I4", "I3"), ("I6", "I7")])
def test_ta58_without_a_talisman_one_must_turn_back(space, back):
    assert cleared(space).destinations == {back}


def test_ta58_no_spell_gets_one_into_the_valley():
    table = table_with(Role("thief", at="I1"), Role("troll", at="I5"))
    table.deal(Spell.TRANSFERENCE)
    assert "Cast Transference on Ben" not in table.actions()
    table.give("talisman")
    assert "Cast Transference on Ben" in table.labels()


def test_ta58_the_talisman_is_checked_only_on_entering_the_valley():
    assert "I9" in table_with(Role("thief", at="I5")).destinations


@pytest.mark.parametrize(("die", "lives"), [(3, [6, 4, 4]), (4, [6, 3, 3])])
def test_ta59_alone_on_the_crown_one_must_cast_the_command_spell(die, lives):
    table = table_with(Role("troll", at="I9"), "thief", Role("elf", at="I5")).without_fate()
    assert table.labels() == ["Cast the Command Spell"]
    table.choose(Command, die, able=True)
    assert [character.life for character in table.state.characters] == lives


def test_ta59_with_company_the_turn_is_an_encounter():
    table = table_with(Role("dwarf", at="I9"), Role("troll", at="I9"), Role("elf", at="I9"))
    assert table.labels() == ["Fight for the Crown"]
    table.choose(Contest)
    assert table.labels() == ["Attack Ben", "Attack Cy"]


def test_ta59_ta60_a_toad_cannot_cast_and_does_nothing():
    table = table_with(Role("thief", at="I9"))
    table.arrange(toad=Toad())
    table.take("Wait: you cannot cast")
    assert (table.ben.life, table.state.active) == (6, BEN)


def test_ta60_the_first_cast_is_on_the_turn_after_arriving():
    table = table_with(Role("thief", at="I5"))
    table.go("I9")
    next_turn(table)
    assert table.labels() == ["Cast the Command Spell"]


def test_ta60_arriving_on_an_occupied_crown_is_an_encounter_at_once():
    table = table_with(Role("dwarf", at="I5"), Role("troll", at="I9"))
    table.go("I9")
    assert table.state.fight.defender.seat == BEN


def test_ta60_the_response_window_comes_before_the_die():
    table = table_with(Role("thief", at="I9"), "elf")
    table.deal(Spell.COUNTERSPELL, seat=BEN)
    table.choose(Command, able=True)
    table.cast(Spell.COUNTERSPELL, seat=BEN)
    assert (table.ben.life, table.state.active) == (4, BEN)


def test_ta54_ta60_w19_armour_does_not_help_and_play_goes_on():
    table = table_with(Role("thief", at="I9"), "troll", "elf")
    table.state.crown_reached = True
    table.arrange(BEN, life=1)
    table.arrange(CY, life=3)
    table.give("armour", seat=CY)
    table.choose(Command, 5, able=True)
    assert (table.ben.standing, table.cy.life) == (Standing.OUT, 2)
    assert (table.result, table.state.active) == (None, CY)
