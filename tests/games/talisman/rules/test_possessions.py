"""TA-28 to TA-34."""

import pytest

from app.games.talisman import powers
from app.games.talisman.data import effects as fx
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import STATS, Alignment, Asset
from app.games.talisman.pieces import Bond
from app.games.talisman.rules import doing
from tests.games.talisman.stage import ANN, BEN
from tests.games.talisman.tables import (
    arrange,
    deal,
    fight,
    give,
    labels,
    land,
    roll,
    run,
    skip_turn,
    table_with,
    throw,
    who,
    without_fate,
)

FOUR_OBJECTS = ("Sword", "Helmet", "Ring", "Talisman")


def stats(table):
    return [powers.stat(table.state, who(table), stat) for stat in STATS]


def test_ta28_a_stat_is_value_counters_and_standing_bonuses_but_no_fight_bonus():
    table = table_with("Thief")
    arrange(table, strength=2)
    give(table, "Ring", "Maiden", "Sword", "Psychic Crystal")
    assert stats(table) == [3 + 2 + 1, 3 + 1 + 2]


def test_ta28_a_loss_removes_counters_only():
    table = table_with("Thief")
    arrange(table, strength=1)
    run(table, doing.Do(ANN, fx.Gain(Asset.STRENGTH, -2)))
    assert stats(table) == [3, 3]


@pytest.mark.parametrize(
    ("effect", "result"),
    [
        (fx.Heal(2), (4, 1)),
        (fx.Gain(Asset.LIFE, 2), (5, 1)),
        (fx.REFILL, (3, 2)),
        (fx.Gain(Asset.FATE, 2), (3, 3)),
        (fx.Gain(Asset.FATE, -2), (3, 0)),
    ],
)
def test_ta29_healing_and_refilling_stop_at_the_value_and_gaining_does_not(effect, result):
    table = table_with("Thief")
    arrange(table, life=3, fate=1)
    run(table, doing.Do(ANN, effect))
    assert (who(table).life, who(table).fate) == result


def test_ta29_a_price_is_paid_in_full():
    table = table_with("Warrior")
    arrange(table, gold=2)
    land(table, "O1")
    table.take("The Smith")
    assert labels(table) == ["Helmet for 2 gold", "Sword for 2 gold", "Done"]


def test_ta30_fate_rerolls_a_move_once():
    table = table_with("Thief@O15")
    roll(table, 2)
    table.take("Reroll the 2 with fate", 3)
    assert (who(table).fate, table.destinations, len(labels(table))) == (1, {"O12", "O18"}, 2)


def test_ta30_fate_rerolls_one_of_two_dice_and_the_new_result_stands():
    table = table_with("Thief")
    land(table, "M13")
    table.take("Roll the dice", 1, 2)
    table.take("Reroll the 2 with fate", 1)
    assert (who(table).life, who(table).fate, table.state.active) == (2, 1, BEN)


def test_ta30_fate_never_rerolls_a_creatures_die():
    table = table_with("Thief", deck=["Wolf"])
    land(table, "O2")
    table.take("Fight!", 1, 5)
    assert labels(table) == ["Keep it", "Reroll the 1 with fate"]


def test_ta30_fate_rerolls_armour():
    table = table_with("Thief", deck=["Dragon"])
    give(table, "Armour")
    land(table, "O2")
    fight(table, 1, 6)
    table.take("Roll the die", 1)
    table.take("Reroll the 1 with fate", 4)
    assert who(table).life == 4


def test_ta30_each_item_of_a_roll_for_each_may_be_rerolled():
    table = table_with("Thief")
    give(table, "Maiden")
    land(table, "M7")
    table.take("Roll the die", 1)
    table.take("Reroll the 1 with fate", 3, 2)
    table.take("Reroll the 2 with fate", 3)
    assert (who(table).life, table.held(), who(table).fate) == (4, ["Maiden"], 0)


def test_ta30_a_modifier_is_chosen_after_the_reroll():
    table = table_with("Monk")
    land(table, "O7")
    table.take("Pray")
    table.take("Roll the die", 1)
    table.take("Reroll the 1 with fate", 4)
    table.take("Add 1")
    assert who(table).life == 5


def ending_with(*trophies):
    table = table_with("Thief")
    arrange(table, trophies=list(trophies))
    land(table, "O2")
    return table


def test_ta31_w7_each_full_seven_buys_a_counter_and_the_rest_is_lost():
    table = ending_with("Dragon", "Ogre", "Bear", "Wraith")
    table.take("Trade trophies for 2 Strength")
    assert (who(table).strength, who(table).trophies) == (2, ["Wraith"])
    assert sorted(table.state.discards) == ["Bear", "Dragon", "Ogre"]


def test_ta31_the_least_wasteful_set_is_handed_in():
    table = ending_with("Giant", "Ogre", "Wolf")
    table.take("Trade trophies for 1 Strength")
    assert who(table).trophies == ["Giant"]


def test_ta31_strength_and_craft_are_summed_apart():
    assert ending_with("Giant", "Wraith").state.active == BEN


def test_ta31_an_enemy_with_both_stats_counts_on_one_side():
    table = ending_with("Lord of the Pit")
    assert "Trade trophies for 1 Strength" in labels(table)
    table.take("Trade trophies for 1 Craft")
    assert (stats(table), table.state.active) == ([3, 4], BEN)


def test_ta32_a_fifth_object_makes_one_drop():
    table = table_with("Thief", deck=["Axe"])
    give(table, *FOUR_OBJECTS, "Maiden", "Prince")
    land(table, "O2")
    table.take("Take the Axe")
    assert labels(table) == [f"Drop the {name}" for name in (*FOUR_OBJECTS, "Axe")]
    table.take("Drop the Helmet")
    assert (table.on("O2"), table.state.active) == (["Helmet"], BEN)


def test_ta32_ta33_w8_losing_the_mule_drops_the_excess_for_this_turn():
    table = table_with("Elf", deck=["Horse Thief"])
    give(table, "Mule", *FOUR_OBJECTS, "Axe", "Shield")
    land(table, "O2")
    table.take("Drop the Axe")
    table.take("Drop the Helmet")
    assert sorted(table.state.discards) == ["Horse Thief", "Mule"]
    assert (table.on("O2"), table.state.active) == (["Axe", "Helmet"], BEN)


def test_ta33_cards_are_dropped_at_ones_own_decisions_outside_a_fight():
    table = table_with("Thief@O15", deck=["Wolf"])
    give(table, "Sword", "Maiden")
    give(table, "Axe", seat=BEN)
    assert labels(table, BEN) == []
    table.take("Drop the Maiden")
    assert table.on("O15") == ["Maiden"]
    land(table, "O2")
    assert labels(table) == ["Fight!"]


def test_ta33_what_another_dropped_this_turn_may_be_taken():
    table = without_fate(table_with("Elf", "Troll@O2"))
    give(table, "Sword", seat=BEN)
    deal(table, Spell.RANDOM)
    table.take("Cast Random on Ben")
    throw(table, 1)
    land(table, "O2")
    table.take("Explore the space")
    table.take("Take the Sword")
    assert table.held() == ["Sword"]


def test_ta33_a_dropped_thrall_is_discarded():
    table = table_with("Ghoul")
    give(table, "Wolf")[0].bond = Bond.THRALL
    table.take("Drop the Wolf")
    assert (table.state.lying, table.state.discards) == ({}, ["Wolf"])


def test_ta33_a_forced_follower_cannot_be_dropped_but_can_be_stolen():
    table = table_with("Thief", "Elf")
    give(table, "Jester")
    assert "Drop the Jester" not in labels(table)
    skip_turn(table)
    deal(table, Spell.MESMERISM, seat=BEN)
    table.take("Cast Mesmerism on Ann")
    assert table.held(BEN) == ["Jester"]


@pytest.mark.parametrize("fate", [fx.TOAD, fx.Plain(fx.Deed.DIE)])
def test_ta33_a_forced_follower_is_discarded_by_a_toad_or_the_dead(fate):
    table = table_with("Thief")
    give(table, "Jester", "Maiden")
    run(table, doing.Do(ANN, fate))
    assert (table.on("O13"), table.state.discards) == (["Maiden"], ["Jester"])


@pytest.mark.parametrize(
    ("name", "alignment", "dropped"),
    [("Elf", Alignment.EVIL, ["Holy Lance"]), ("Knight", Alignment.GOOD, [])],
)
def test_ta34_w9_cards_barred_to_a_new_alignment_are_dropped(name, alignment, dropped):
    table = table_with(name, deck=["Mephistopheles"])
    give(table, "Holy Lance")
    land(table, "O2")
    assert (who(table).alignment, who(table).craft, table.on("O2")) == (alignment, 0, dropped)


def test_ta34_a_barred_card_cannot_be_picked_up():
    table = table_with("Elf", deck=["Runesword"])
    land(table, "O2")
    assert (table.on("O2"), table.state.active) == (["Runesword"], BEN)


def test_ta34_a_barred_card_cannot_be_taken_as_a_reward():
    table = table_with("Elf", "Thief@O2")
    give(table, "Runesword", "Helmet", seat=BEN)
    land(table, "O2")
    table.take("Attack Ben")
    fight(table, 6, 1)
    assert labels(table) == ["Take 1 life", "Take the Helmet", "Take 1 gold"]


def test_ta34_a_barred_card_cannot_be_stolen():
    table = table_with("Elf", "Thief")
    give(table, "Runesword", "Helmet", seat=BEN)
    deal(table, Spell.ACQUISITION)
    table.take("Cast Acquisition on Ben")
    assert labels(table) == ["Take the Helmet", "Take 1 gold"]


def test_ta34_only_a_voluntary_change_is_once_a_turn():
    table = table_with("Druid", deck=["Mephistopheles"])
    table.take("Turn good")
    assert "Turn evil" not in labels(table)
    land(table, "O2")
    assert who(table).alignment is Alignment.EVIL
