"""TA-12 to TA-14."""

from app.games.talisman.data.spells import Spell
from app.games.talisman.rules.windows import Pass
from app.games.talisman.state import Lasting
from app.games.talisman.state.pieces import Standing
from tests.games.talisman.tables import ANN, BEN, CY, Role, table_with


def test_ta12_a_turn_is_move_encounter_trophies_and_then_the_reaper():
    table = table_with(Role("troll", at="O1"), "thief", deck=["dragon"])
    table.roll_to_move(1)
    table.go("O2")
    table.fight(6, 1)
    table.take("Trade trophies for 1 Strength")
    assert table.labels() == ["Roll for the Reaper"]


def test_ta12_effects_expire_and_spells_are_drawn_before_the_quota_and_the_others_spells():
    table = table_with("wizard", "thief")
    table.deal(Spell.SLEEP, seat=BEN)
    table.state.lasting = [Lasting(Spell.DESTROY_MAGIC, ANN, 1)]
    table.begin_turn()
    assert (table.state.lasting, table.state.turn.quota, table.waiting_for) == ([], 1, (BEN,))
    table.choose(Pass)
    assert "Roll to move" in table.labels(ANN)


def test_ta12_a_turn_that_ends_early_still_has_its_end_step():
    table = table_with("thief", deck=["demon"]).without_fate()
    table.arrange(trophies=["dragon"])
    table.land("O2")
    table.fight(1, 6)
    assert "Trade trophies for 1 Strength" in table.labels()


def test_ta13_with_cards_still_to_meet_the_rest_of_the_turn_is_the_missed_one():
    table = table_with("thief", Role("troll", at="M2"), deck=["storm", "wolf"])
    table.land("O21")
    assert (table.ann.missed_turns, table.on("O21"), table.state.active) == (0, ["wolf"], BEN)


def test_ta13_otherwise_the_next_turn_is_missed():
    table = table_with("thief", Role("troll", at="M2"), deck=["storm"])
    table.land("O2")
    table.skip_turn()
    assert "Ann misses this turn." in table.told()
    assert table.state.active == BEN
    table.skip_turn()
    assert table.state.active == ANN


def test_ta13_missed_turns_add_up():
    table = table_with("thief", "troll", "elf", deck=["storm"])
    table.arrange(CY, missed_turns=1)
    table.arrange(BEN, space="M2")
    table.land("O2")
    assert table.cy.missed_turns == 2


def test_ta13_a_missed_turn_has_no_steps_but_counts_for_durations():
    table = table_with("thief", "troll")
    table.arrange(BEN, missed_turns=1, trophies=["dragon"])
    table.state.lasting = [Lasting(Spell.HEX, BEN, 1, "O2")]
    table.skip_turn()
    assert (table.state.active, table.state.lasting) == (ANN, [])


def test_ta13_someone_missing_a_turn_still_casts_in_other_turns():
    table = table_with("thief", "elf")
    table.arrange(BEN, missed_turns=1)
    table.deal(Spell.RANDOM, seat=BEN)
    assert "Cast Random on Ann" in table.labels(BEN)


def test_ta14_rounds_are_counted_by_the_seat_that_started_the_effect():
    table = table_with("thief", deck=["blizzard"])
    table.land("O2")
    for _ in range(2):
        table.skip_turn()
        assert table.on("O2") == ["blizzard"]
    table.skip_turn()
    assert (table.state.active, table.state.discards) == (ANN, ["blizzard"])


def test_ta14_extra_turns_are_not_counted():
    table = table_with("thief")
    table.state.lasting, table.state.extra_turns = [Lasting(Spell.HEX, ANN, 1, "O2")], 1
    table.skip_turn()
    assert (table.state.active, len(table.state.lasting)) == (ANN, 1)


def test_ta14_a_seat_that_is_out_still_marks_time():
    table = table_with("thief", "troll", "elf")
    table.arrange(BEN, standing=Standing.OUT)
    table.state.lasting = [Lasting(Spell.HEX, BEN, 1, "O2")]
    table.skip_turn()
    assert (table.state.active, table.state.lasting) == (CY, [])


def test_ta14_a_lasting_event_counts_as_a_card_and_is_not_restarted():
    table = table_with("thief", deck=["blizzard", "wolf"])
    table.land("O2")
    table.arrange(space="O1")
    table.land("O2")
    (blizzard,) = table.state.cards_on("O2")
    assert (blizzard.started_by, blizzard.counters) == (ANN, 1)
