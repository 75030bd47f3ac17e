"""TA-28 to TA-34."""

import pytest

from app.games.talisman.data import effects as fx
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Alignment, Asset
from app.games.talisman.rules import effects
from app.games.talisman.rules.encounter import Explore
from app.games.talisman.rules.fight import Ready
from app.games.talisman.rules.rolling import KeepRoll
from app.games.talisman.state.pieces import Bond
from tests.games.talisman.tables import ANN, BEN, Role, name_of, table_with

FOUR_OBJECTS = ("sword", "helmet", "ring", "talisman")


def test_ta28_a_stat_is_value_counters_and_standing_bonuses_but_no_fight_bonus():
    table = table_with("thief")
    table.arrange(strength=2)
    table.give("ring", "maiden", "sword", "psychic-crystal")
    assert table.stats(ANN) == (3 + 2 + 1, 3 + 1 + 2)


def test_ta28_a_loss_removes_counters_only():
    table = table_with("thief")
    table.arrange(strength=1)
    table.run(effects.Do(ANN, fx.Gain(Asset.STRENGTH, -2)))
    assert table.stats(ANN) == (3, 3)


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
    table = table_with("thief")
    table.arrange(life=3, fate=1)
    table.run(effects.Do(ANN, effect))
    assert (table.ann.life, table.ann.fate) == result


def test_ta29_a_price_is_paid_in_full():
    table = table_with("warrior")
    table.arrange(gold=2)
    table.land("O1")
    table.take("The Smith")
    assert table.labels() == ["Helmet for 2 gold", "Sword for 2 gold", "Done"]


def test_ta30_fate_rerolls_a_move_once():
    table = table_with(Role("thief", at="O15"))
    table.roll_to_move(2)
    table.reroll(2, 3)
    assert (table.ann.fate, table.destinations, len(table.labels())) == (1, {"O12", "O18"}, 2)


def test_ta30_fate_rerolls_one_of_two_dice_and_the_new_result_stands():
    table = table_with("thief")
    table.land("M13")
    table.roll(1, 2)
    table.reroll(2, 1)
    assert (table.ann.life, table.ann.fate, table.state.active) == (2, 1, BEN)


def test_ta30_fate_never_rerolls_a_creatures_die():
    table = table_with("thief", deck=["wolf"])
    table.land("O2")
    table.choose(Ready, 1, 5)
    assert table.labels() == ["Keep it", "Reroll the 1 with fate"]


def test_ta30_fate_rerolls_armour():
    table = table_with("thief", deck=["dragon"])
    table.give("armour")
    table.land("O2")
    table.fight(1, 6)
    table.roll(1)
    table.reroll(1, 4)
    assert table.ann.life == 4


def test_ta30_each_item_of_a_roll_for_each_may_be_rerolled():
    table = table_with("thief")
    table.give("maiden")
    table.land("M7")
    table.roll(1)
    table.reroll(1, 3, 2)
    table.reroll(2, 3)
    assert (table.ann.life, table.held(), table.ann.fate) == (4, ["maiden"], 0)


def test_ta30_a_modifier_is_chosen_after_the_reroll():
    table = table_with("monk")
    table.land("O7")
    table.take("Pray")
    table.roll(1)
    table.reroll(1, 4)
    table.choose(KeepRoll, added=1)
    assert table.ann.life == 5


def ending_with(*trophies):
    table = table_with("thief")
    table.arrange(trophies=list(trophies))
    table.land("O2")
    return table


def test_ta31_w7_each_full_seven_buys_a_counter_and_the_rest_is_lost():
    table = ending_with("dragon", "ogre", "bear", "wraith")
    table.take("Trade trophies for 2 Strength")
    assert (table.ann.strength, table.ann.trophies) == (2, ["wraith"])
    assert sorted(table.state.discards) == ["bear", "dragon", "ogre"]


def test_ta31_the_least_wasteful_set_is_handed_in():
    table = ending_with("giant", "ogre", "wolf")
    table.take("Trade trophies for 1 Strength")
    assert table.ann.trophies == ["giant"]


def test_ta31_strength_and_craft_are_summed_apart():
    assert ending_with("giant", "wraith").state.active == BEN


def test_ta31_an_enemy_with_both_stats_counts_on_one_side():
    table = ending_with("lord-of-the-pit")
    assert "Trade trophies for 1 Strength" in table.labels()
    table.take("Trade trophies for 1 Craft")
    assert (table.stats(ANN), table.state.active) == ((3, 4), BEN)


def test_ta32_a_fifth_object_makes_one_drop():
    table = table_with("thief", deck=["axe"])
    table.give(*FOUR_OBJECTS, "maiden", "prince")
    table.land("O2")
    table.take_card("axe")
    assert table.labels() == [f"Drop the {name_of(name)}" for name in (*FOUR_OBJECTS, "axe")]
    table.drop("helmet")
    assert (table.on("O2"), table.state.active) == (["helmet"], BEN)


def test_ta32_ta33_w8_losing_the_mule_drops_the_excess_for_this_turn():
    table = table_with("elf", deck=["horse-thief"])
    table.give("mule", *FOUR_OBJECTS, "axe", "shield")
    table.land("O2")
    table.drop("axe")
    table.drop("helmet")
    assert sorted(table.state.discards) == ["horse-thief", "mule"]
    assert (table.on("O2"), table.state.active) == (["axe", "helmet"], BEN)


def test_ta33_cards_are_dropped_at_ones_own_decisions_outside_a_fight():
    table = table_with(Role("thief", at="O15"), deck=["wolf"])
    table.give("sword", "maiden")
    table.give("axe", seat=BEN)
    assert table.labels(BEN) == []
    table.drop("maiden")
    assert table.on("O15") == ["maiden"]
    table.land("O2")
    assert table.labels() == ["Fight!"]


def test_ta33_what_another_dropped_this_turn_may_be_taken():
    table = table_with("elf", Role("troll", at="O2")).without_fate()
    table.give("sword", seat=BEN)
    table.deal(Spell.RANDOM)
    table.cast(Spell.RANDOM, on=BEN)
    table.roll(1).keep()
    table.land("O2")
    table.choose(Explore)
    table.take_card("sword")
    assert table.held() == ["sword"]


def test_ta33_a_dropped_thrall_is_discarded():
    table = table_with("ghoul")
    table.give("wolf")[0].bond = Bond.THRALL
    table.drop("wolf")
    assert (table.state.lying, table.state.discards) == ({}, ["wolf"])


def test_ta33_a_forced_follower_cannot_be_dropped_but_can_be_stolen():
    table = table_with("thief", "elf")
    table.give("jester")
    assert "Drop the Jester" not in table.actions()
    table.skip_turn()
    table.deal(Spell.MESMERISM, seat=BEN)
    table.cast(Spell.MESMERISM, on=ANN)
    assert table.held(BEN) == ["jester"]


@pytest.mark.parametrize("fate", [fx.TOAD, fx.Plain(fx.Deed.DIE)])
def test_ta33_a_forced_follower_is_discarded_by_a_toad_or_the_dead(fate):
    table = table_with("thief")
    table.give("jester", "maiden")
    table.run(effects.Do(ANN, fate))
    assert (table.on("O13"), table.state.discards) == (["maiden"], ["jester"])


@pytest.mark.parametrize(
    ("name", "alignment", "dropped"),
    [("elf", Alignment.EVIL, ["holy-lance"]), ("knight", Alignment.GOOD, [])],
)
def test_ta34_w9_cards_barred_to_a_new_alignment_are_dropped(name, alignment, dropped):
    table = table_with(name, deck=["mephistopheles"])
    table.give("holy-lance")
    table.land("O2")
    assert (table.ann.alignment, table.ann.craft, table.on("O2")) == (alignment, 0, dropped)


def test_ta34_a_barred_card_cannot_be_picked_up():
    table = table_with("elf", deck=["runesword"])
    table.land("O2")
    assert (table.on("O2"), table.state.active) == (["runesword"], BEN)


def test_ta34_a_barred_card_cannot_be_taken_as_a_reward():
    table = table_with("elf", Role("thief", at="O2"))
    table.give("runesword", "helmet", seat=BEN)
    table.land("O2")
    table.attack(BEN)
    table.fight(6, 1)
    assert table.labels() == ["Take 1 life", "Take the Helmet", "Take 1 gold"]


def test_ta34_a_barred_card_cannot_be_stolen():
    table = table_with("elf", "thief")
    table.give("runesword", "helmet", seat=BEN)
    table.deal(Spell.ACQUISITION)
    table.cast(Spell.ACQUISITION, on=BEN)
    assert table.labels() == ["Take the Helmet", "Take 1 gold"]


def test_ta34_only_a_voluntary_change_is_once_a_turn():
    table = table_with("druid", deck=["mephistopheles"])
    table.take("Turn good")
    assert "Turn evil" not in table.actions()
    table.land("O2")
    assert table.ann.alignment is Alignment.EVIL
