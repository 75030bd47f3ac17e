"""TA-12 to TA-14."""

from app.games.talisman.data.spells import Spell
from app.games.talisman.pieces import Standing
from app.games.talisman.state import Lasting
from tests.games.talisman.stage import ANN, BEN, CY
from tests.games.talisman.tables import (
    arrange,
    begin_turn,
    deal,
    fight,
    labels,
    land,
    roll,
    skip_turn,
    table_with,
    who,
    without_fate,
)


def test_ta12_a_turn_is_move_encounter_trophies_and_then_the_reaper():
    table = table_with("Troll@O1", "Thief", deck=["Dragon"])
    roll(table, 1)
    table.go("O2")
    fight(table, 6, 1)
    table.take("Trade trophies for 1 Strength")
    assert labels(table) == ["Roll for the Reaper"]


def test_ta12_effects_expire_and_spells_are_drawn_before_the_quota_and_the_others_spells():
    table = table_with("Wizard", "Thief")
    deal(table, Spell.SLEEP, seat=BEN)
    table.state.lasting = [Lasting(Spell.DESTROY_MAGIC, ANN, 1)]
    begin_turn(table)
    assert (table.state.lasting, table.state.turn.quota, table.waiting_for) == ([], 1, (BEN,))
    table.take("Let it be")
    assert "Roll to move" in labels(table, ANN)


def test_ta12_a_turn_that_ends_early_still_has_its_end_step():
    table = without_fate(table_with("Thief", deck=["Demon"]))
    arrange(table, trophies=["Dragon"])
    land(table, "O2")
    fight(table, 1, 6)
    assert "Trade trophies for 1 Strength" in labels(table)


def test_ta13_with_cards_still_to_meet_the_rest_of_the_turn_is_the_missed_one():
    table = table_with("Thief", "Troll@M2", deck=["Storm", "Wolf"])
    land(table, "O21")
    assert (who(table).missed_turns, table.on("O21"), table.state.active) == (0, ["Wolf"], BEN)


def test_ta13_otherwise_the_next_turn_is_missed():
    table = table_with("Thief", "Troll@M2", deck=["Storm"])
    land(table, "O2")
    skip_turn(table)
    assert "Ann misses this turn." in table.told()
    assert table.state.active == BEN
    skip_turn(table)
    assert table.state.active == ANN


def test_ta13_missed_turns_add_up():
    table = table_with("Thief", "Troll", "Elf", deck=["Storm"])
    arrange(table, CY, missed_turns=1)
    arrange(table, BEN, space="M2")
    land(table, "O2")
    assert who(table, CY).missed_turns == 2


def test_ta13_a_missed_turn_has_no_steps_but_counts_for_durations():
    table = table_with("Thief", "Troll")
    arrange(table, BEN, missed_turns=1, trophies=["Dragon"])
    table.state.lasting = [Lasting(Spell.HEX, BEN, 1, "O2")]
    skip_turn(table)
    assert (table.state.active, table.state.lasting) == (ANN, [])


def test_ta13_someone_missing_a_turn_still_casts_in_other_turns():
    table = table_with("Thief", "Elf")
    arrange(table, BEN, missed_turns=1)
    deal(table, Spell.RANDOM, seat=BEN)
    assert "Cast Random on Ann" in labels(table, BEN)


def test_ta14_rounds_are_counted_by_the_seat_that_started_the_effect():
    table = table_with("Thief", deck=["Blizzard"])
    land(table, "O2")
    for _ in range(2):
        skip_turn(table)
        assert table.on("O2") == ["Blizzard"]
    skip_turn(table)
    assert (table.state.active, table.state.discards) == (ANN, ["Blizzard"])


def test_ta14_extra_turns_are_not_counted():
    table = table_with("Thief")
    table.state.lasting, table.state.extra_turns = [Lasting(Spell.HEX, ANN, 1, "O2")], 1
    skip_turn(table)
    assert (table.state.active, len(table.state.lasting)) == (ANN, 1)


def test_ta14_a_seat_that_is_out_still_marks_time():
    table = table_with("Thief", "Troll", "Elf")
    arrange(table, BEN, standing=Standing.OUT)
    table.state.lasting = [Lasting(Spell.HEX, BEN, 1, "O2")]
    skip_turn(table)
    assert (table.state.active, table.state.lasting) == (CY, [])


def test_ta14_a_lasting_event_counts_as_a_card_and_is_not_restarted():
    table = table_with("Thief", deck=["Blizzard", "Wolf"])
    land(table, "O2")
    arrange(table, space="O1")
    land(table, "O2")
    (blizzard,) = table.state.cards_on("O2")
    assert (blizzard.started_by, blizzard.counters) == (ANN, 1)
