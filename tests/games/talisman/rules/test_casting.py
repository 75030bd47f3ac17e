"""TA-44 to TA-49."""

import pytest

from app.games.talisman.data import effects as fx
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Asset
from app.games.talisman.rules import doing
from tests.games.talisman.stage import ANN, BEN, CY
from tests.games.talisman.tables import (
    arrange,
    begin_turn,
    deal,
    expire,
    give,
    labels,
    land,
    let_be,
    roll,
    run,
    skip_turn,
    table_with,
    throw,
    who,
)


def casts(table, seat=ANN):
    return [label.removeprefix("Cast ") for label in labels(table, seat) if "Cast " in label]


@pytest.mark.parametrize(
    ("craft", "limit"), [(1, 0), (2, 0), (3, 1), (4, 2), (5, 2), (6, 3), (9, 3)]
)
def test_ta44_craft_limits_the_hand_and_nothing_is_drawn_at_the_limit(craft, limit):
    table = table_with("Troll", "Thief")
    arrange(table, craft=craft - 1)
    run(table, doing.Do(ANN, fx.Gain(Asset.SPELL, 4)))
    assert (len(table.state.hands[ANN]), table.state.spell_discards) == (limit, [])


def test_ta44_the_excess_is_discarded_at_once():
    table = table_with("Thief")
    give(table, "Ring")
    deal(table, Spell.HEX, Spell.SLEEP)
    assert "Discard Hex" not in labels(table)
    table.take("Drop the Ring")
    assert labels(table) == ["Discard Hex", "Discard Sleep"]


def test_ta45_a_spell_needs_a_legal_target_and_reaches_every_region():
    table = table_with("Elf", "Troll@I9")
    deal(table, Spell.HEALING, Spell.MESMERISM)
    assert casts(table) == []
    arrange(table, BEN, life=1)
    table.take("Cast Healing on Ben")
    assert (who(table, BEN).life, table.state.spell_discards) == (6, [Spell.HEALING])


def test_ta45_a_spell_is_discarded_when_its_effect_ends():
    table = table_with("Thief")
    deal(table, Spell.INVISIBILITY)
    table.take("Cast Invisibility")
    assert table.state.spell_discards == []
    skip_turn(table)
    assert table.state.spell_discards == [Spell.INVISIBILITY]


@pytest.mark.parametrize(
    ("spell", "moments"),
    [
        (Spell.DIVINATION, {"start"}),
        (Spell.DESTROY_MAGIC, {"start", "end"}),
        (Spell.SLEEP, {"start"}),
        (Spell.TELEPORT, {"start"}),
        (Spell.SPEED, {"rolled"}),
        (Spell.BARRIER, {"start", "arrived"}),
        (Spell.ALTERATION, {"drawn"}),
        (Spell.PSIONIC_BLAST, {"fight"}),
        (Spell.RESURRECTION, {"kill"}),
        (Spell.COUNTERSPELL, set()),
        (Spell.RANDOM, {"start", "rolled", "arrived", "drawn", "fight", "end"}),
        (Spell.ENRICH, {"start", "rolled", "arrived", "drawn", "fight", "kill", "end"}),
    ],
)
def test_ta46_each_spell_is_offered_in_its_own_windows(spell, moments):
    table = table_with("Thief@O14", deck=["Wolf"])
    deal(table, spell)
    course = {
        "start": lambda: roll(table, 2),
        "rolled": lambda: table.go("O16"),
        "arrived": lambda: table.take("Draw a card"),
        "drawn": lambda: table.take("Carry on"),
        "fight": lambda: table.take("Fight!", 6, 1),
        "kill": lambda: table.take("Let it be"),
        "end": lambda: table.take("End turn"),
    }
    offered = set()
    for moment, go_on in course.items():
        if casts(table):
            offered.add(moment)
        go_on()
    assert offered == moments


def test_ta46_another_players_start_opens_only_any_start_spells_at_the_active_character():
    table = table_with("Thief", "Elf", "Troll")
    deal(table, Spell.SLEEP, Spell.DIVINATION, seat=BEN)
    begin_turn(table)
    assert casts(table, BEN) == ["Sleep on Ann"]


def test_ta46_nobody_answers_their_own_spell():
    table = table_with("Elf")
    deal(table, Spell.TEMPORAL_WARP, Spell.COUNTERSPELL)
    table.take("Cast Temporal Warp")
    assert table.state.extra_turns == 2


def test_ta46_anyone_may_step_in_at_a_loss():
    table = table_with("Thief", "Elf")
    deal(table, Spell.PRESERVATION, seat=BEN)
    land(table, "M10")
    table.take("Cast Preservation", seat=BEN)
    assert who(table).life == 4


def test_ta47_on_ones_turn_the_quota_is_the_spells_held_at_its_start():
    table = table_with("Wizard")
    deal(table, Spell.TEMPORAL_WARP)
    table.state.spell_deck = [Spell.DIVINATION]
    begin_turn(table)
    table.take("Cast Temporal Warp")
    assert (table.state.hands[ANN], casts(table)) == ([Spell.DIVINATION], [])


def test_ta47_the_genies_spells_count_to_the_quota():
    table = table_with("Thief")
    give(table, "Genie")
    table.state.genie = [Spell.HEX, Spell.SLEEP]
    deal(table, Spell.DIVINATION)
    begin_turn(table)
    assert table.state.turn.quota == 3


def test_ta47_on_each_other_turn_it_is_one_and_the_reapers_move_is_part_of_the_turn():
    table = table_with("Thief@O15", "Elf@M2")
    arrange(table, BEN, fate=0)
    deal(table, Spell.BLESSED, Spell.PRESERVATION, seat=BEN)
    table.take("Cast Blessed", seat=BEN)
    roll(table, 1)
    table.go("O16")
    table.take("Roll for the Reaper", 1)
    table.go("M2")
    throw(table, 2)
    assert (who(table, BEN).life, table.state.hands[BEN]) == (3, [Spell.PRESERVATION])


def test_ta47_the_command_spell_is_exempt():
    table = table_with("Thief@I9")
    table.take("Cast the Command Spell", 4)
    assert who(table, BEN).life == 5


def test_ta47_ta48_w17_spells_resolve_last_first_and_a_cancelled_one_is_spent():
    table = table_with("Thief", "Elf", "Dwarf")
    deal(table, Spell.RANDOM)
    deal(table, Spell.REFLECTION, Spell.COUNTERSPELL, seat=BEN)
    deal(table, Spell.COUNTERSPELL, seat=CY)
    table.take("Cast Random on Ben")
    table.take("Cast Reflection", seat=BEN)
    table.take("Cast Counterspell", seat=CY)
    assert (table.waiting_for, casts(table, BEN)) == ((BEN,), [])
    throw(table, 5)
    assert (who(table, BEN).strength, table.state.hands[BEN]) == (1, [Spell.COUNTERSPELL])
    assert table.state.spell_discards == [Spell.COUNTERSPELL, Spell.REFLECTION, Spell.RANDOM]


def test_ta48_random_cannot_go_on_top_and_replacement_draws_wait():
    table = table_with("Wizard", "Elf")
    deal(table, Spell.TEMPORAL_WARP)
    deal(table, Spell.RANDOM, Spell.COUNTERSPELL, seat=BEN)
    table.take("Cast Temporal Warp")
    assert (casts(table, BEN), table.state.hands[ANN]) == (["Counterspell"], [])
    let_be(table)
    assert len(table.state.hands[ANN]) == 1


def test_ta48_a_spell_whose_target_has_become_illegal_does_nothing():
    table = table_with("Thief", "Elf")
    deal(table, Spell.RANDOM)
    deal(table, Spell.HEX, seat=BEN)
    table.take("Cast Random on Ben")
    give(table, "Amulet", seat=BEN)
    expire(table)
    assert table.told() == ["Random finds no target."]


def test_ta49_healing_is_too_late_once_the_last_life_is_gone():
    table = table_with("Thief", "Elf")
    arrange(table, life=1)
    deal(table, Spell.HEALING, seat=BEN)
    land(table, "M10")
    assert casts(table, BEN) == ["Healing on Ann"]
    let_be(table)
    assert (who(table).alive, casts(table, BEN)) == (False, [])
