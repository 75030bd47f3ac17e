"""TA-44 to TA-49."""

import pytest

from app.games.talisman.data import effects as fx
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Asset
from app.games.talisman.rules import effects
from app.games.talisman.rules.crown import Command
from app.games.talisman.rules.drawing import KeepCards
from app.games.talisman.rules.encounter import Explore
from app.games.talisman.rules.end_step import Close
from app.games.talisman.rules.fight import Ready
from app.games.talisman.rules.reaper import RollForReaper
from app.games.talisman.rules.windows import Pass
from tests.games.talisman.tables import ANN, BEN, CY, Role, table_with


def casts(table, seat=ANN):
    return [label.removeprefix("Cast ") for label in table.labels(seat) if "Cast " in label]


@pytest.mark.parametrize(
    ("craft", "limit"), [(1, 0), (2, 0), (3, 1), (4, 2), (5, 2), (6, 3), (9, 3)]
)
def test_ta44_craft_limits_the_hand_and_nothing_is_drawn_at_the_limit(craft, limit):
    table = table_with("troll", "thief")
    table.arrange(craft=craft - 1)
    table.run(effects.Do(ANN, fx.Gain(Asset.SPELL, 4)))
    assert (len(table.state.hands[ANN]), table.state.spell_discards) == (limit, [])


def test_ta44_the_excess_is_discarded_at_once():
    table = table_with("thief")
    table.give("ring")
    table.deal(Spell.HEX, Spell.SLEEP)
    assert "Discard Hex" not in table.actions()
    table.drop("ring")
    assert table.labels() == ["Discard Hex", "Discard Sleep"]


def test_ta45_a_spell_needs_a_legal_target_and_reaches_every_region():
    table = table_with("elf", Role("troll", at="I9"))
    table.deal(Spell.HEALING, Spell.MESMERISM)
    assert casts(table) == []
    table.arrange(BEN, life=1)
    table.cast(Spell.HEALING, on=BEN)
    assert (table.ben.life, table.state.spell_discards) == (6, [Spell.HEALING])


def test_ta45_a_spell_is_discarded_when_its_effect_ends():
    table = table_with("thief")
    table.deal(Spell.INVISIBILITY)
    table.cast(Spell.INVISIBILITY)
    assert table.state.spell_discards == []
    table.skip_turn()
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
    table = table_with(Role("thief", at="O14"), deck=["wolf"])
    table.deal(spell)
    course = {
        "start": lambda: table.roll_to_move(2),
        "rolled": lambda: table.go("O16"),
        "arrived": lambda: table.choose(Explore),
        "drawn": lambda: table.choose(KeepCards),
        "fight": lambda: table.choose(Ready, 6, 1),
        "kill": lambda: table.choose(Pass),
        "end": lambda: table.choose(Close),
    }
    offered = set()
    for moment, go_on in course.items():
        if casts(table):
            offered.add(moment)
        go_on()
    assert offered == moments


def test_ta46_another_players_start_opens_only_any_start_spells_at_the_active_character():
    table = table_with("thief", "elf", "troll")
    table.deal(Spell.SLEEP, Spell.DIVINATION, seat=BEN)
    table.begin_turn()
    assert casts(table, BEN) == ["Sleep on Ann"]


def test_ta46_nobody_answers_their_own_spell():
    table = table_with("elf")
    table.deal(Spell.TEMPORAL_WARP, Spell.COUNTERSPELL)
    table.cast(Spell.TEMPORAL_WARP)
    assert table.state.extra_turns == 2


def test_ta46_anyone_may_step_in_at_a_loss():
    table = table_with("thief", "elf")
    table.deal(Spell.PRESERVATION, seat=BEN)
    table.land("M10")
    table.cast(Spell.PRESERVATION, seat=BEN)
    assert table.ann.life == 4


def test_ta47_on_ones_turn_the_quota_is_the_spells_held_at_its_start():
    table = table_with("wizard")
    table.deal(Spell.TEMPORAL_WARP)
    table.state.spell_deck = [Spell.DIVINATION]
    table.begin_turn()
    table.cast(Spell.TEMPORAL_WARP)
    assert (table.state.hands[ANN], casts(table)) == ([Spell.DIVINATION], [])


def test_ta47_the_genies_spells_count_to_the_quota():
    table = table_with("thief")
    table.give("genie")
    table.state.genie = [Spell.HEX, Spell.SLEEP]
    table.deal(Spell.DIVINATION)
    table.begin_turn()
    assert table.state.turn.quota == 3


def test_ta47_on_each_other_turn_it_is_one_and_the_reapers_move_is_part_of_the_turn():
    table = table_with(Role("thief", at="O15"), Role("elf", at="M2"))
    table.arrange(BEN, fate=0)
    table.deal(Spell.BLESSED, Spell.PRESERVATION, seat=BEN)
    table.cast(Spell.BLESSED, seat=BEN)
    table.roll_to_move(1)
    table.go("O16")
    table.choose(RollForReaper, 1)
    table.go("M2")
    table.roll(2).keep()
    assert (table.ben.life, table.state.hands[BEN]) == (3, [Spell.PRESERVATION])


def test_ta47_the_command_spell_is_exempt():
    table = table_with(Role("thief", at="I9"))
    table.choose(Command, 4, able=True)
    assert table.ben.life == 5


def test_ta47_ta48_w17_spells_resolve_last_first_and_a_cancelled_one_is_spent():
    table = table_with("thief", "elf", "dwarf")
    table.deal(Spell.RANDOM)
    table.deal(Spell.REFLECTION, Spell.COUNTERSPELL, seat=BEN)
    table.deal(Spell.COUNTERSPELL, seat=CY)
    table.cast(Spell.RANDOM, on=BEN)
    table.cast(Spell.REFLECTION, seat=BEN)
    table.cast(Spell.COUNTERSPELL, seat=CY)
    assert (table.waiting_for, casts(table, BEN)) == ((BEN,), [])
    table.roll(5).keep()
    assert (table.ben.strength, table.state.hands[BEN]) == (1, [Spell.COUNTERSPELL])
    assert table.state.spell_discards == [Spell.COUNTERSPELL, Spell.REFLECTION, Spell.RANDOM]


def test_ta48_random_cannot_go_on_top_and_replacement_draws_wait():
    table = table_with("wizard", "elf")
    table.deal(Spell.TEMPORAL_WARP)
    table.deal(Spell.RANDOM, Spell.COUNTERSPELL, seat=BEN)
    table.cast(Spell.TEMPORAL_WARP)
    assert (casts(table, BEN), table.state.hands[ANN]) == (["Counterspell"], [])
    table.let_be()
    assert len(table.state.hands[ANN]) == 1


def test_ta48_a_spell_whose_target_has_become_illegal_does_nothing():
    table = table_with("thief", "elf")
    table.deal(Spell.RANDOM)
    table.deal(Spell.HEX, seat=BEN)
    table.cast(Spell.RANDOM, on=BEN)
    table.give("amulet", seat=BEN)
    table.expire()
    assert table.told() == ["Random finds no target."]


def test_ta49_healing_is_too_late_once_the_last_life_is_gone():
    table = table_with("thief", "elf")
    table.arrange(life=1)
    table.deal(Spell.HEALING, seat=BEN)
    table.land("M10")
    assert casts(table, BEN) == ["Healing on Ann"]
    table.let_be()
    assert (table.ann.alive, casts(table, BEN)) == (False, [])
