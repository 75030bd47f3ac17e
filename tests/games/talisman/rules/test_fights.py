"""TA-35 to TA-43."""

import pytest

from app.games.talisman.data.spells import Spell
from app.games.talisman.state import Lasting
from tests.games.talisman.stage import ANN, BEN
from tests.games.talisman.tables import (
    arrange,
    deal,
    fight,
    give,
    labels,
    land,
    lay,
    let_be,
    skip_turn,
    table_with,
    throw,
    who,
)


def facing(*enemies, name="Thief", cards=(), space="O4"):
    table = table_with(name)
    give(table, *cards)
    lay(table, space, *enemies)
    land(table, space)
    return table


def attack(attacker="Thief", defender="Dwarf", space="O10"):
    table = table_with(attacker, f"{defender}@{space}")
    land(table, space)
    table.take("Attack Ben")
    return table


@pytest.mark.parametrize(
    ("enemy", "totals"), [("Wolf", (2 + 4, 2 + 1)), ("Shadow", (4 + 4, 2 + 1))]
)
def test_ta35_a_battle_uses_strength_and_a_psychic_combat_craft(enemy, totals):
    table = facing(enemy, name="Sage")
    fight(table, 4, 1)
    report = table.state.last_fight
    assert (report.attacker.total, report.defender.total) == totals


def test_ta35_whoever_prepares_can_no_longer_evade():
    table = facing("Ogre", name="Elf")
    deal(table, Spell.PSIONIC_BLAST)
    assert "Evade the Ogre" in labels(table)
    table.take("Cast Psionic Blast")
    assert labels(table) == ["Fight!"]


@pytest.mark.parametrize(
    ("die", "life", "trophies", "active"), [(4, 4, ["Bear"], ANN), (3, 4, [], BEN), (2, 3, [], BEN)]
)
def test_ta36_higher_kills_equal_stands_off_and_lower_is_a_defeat(die, life, trophies, active):
    table = facing("Bear", "Sword")
    fight(table, die, 3)
    assert (who(table).life, who(table).trophies, table.state.active) == (life, trophies, active)


def test_ta36_the_defeated_move_away_as_usual():
    table = facing("Dragon")
    fight(table, 1, 6)
    skip_turn(table)
    assert labels(table) == ["Roll to move"]


def test_ta37_enemies_of_one_stat_fight_as_one_and_cost_one_life():
    table = facing("Wolf", "Shadow", "Bear")
    fight(table, 1, 2)
    assert (table.state.last_fight.defender.total, who(table).life) == (2 + 3 + 2, 3)


def test_ta37_evasion_is_per_enemy():
    table = facing("Dragon", "Wolf", name="Elf")
    table.take("Evade the Dragon")
    fight(table, 3, 3)
    assert (who(table).trophies, table.on("O4")) == (["Wolf"], ["Dragon"])


def test_ta37_an_effect_on_one_creature_hits_the_one_picked():
    table = facing("Dragon", "Wolf")
    deal(table, Spell.DOMINATE)
    table.take("Cast Dominate")
    table.take("The Dragon")
    assert [foe.name for foe in table.state.fight.foes] == ["Wolf"]


def test_ta37_one_members_stand_off_covers_the_group():
    table = facing("Cave Troll", "Wolf")
    arrange(table, strength=9)
    fight(table, 6, 1)
    throw(table, 1)
    assert (table.on("O4"), table.state.active) == (["Cave Troll", "Wolf"], BEN)


def test_ta37_a_defeat_sets_off_each_members_trigger():
    table = facing("Shadow", "Succubus")
    arrange(table, craft=1)
    fight(table, 1, 6)
    assert (who(table).life, who(table).craft) == (3, 0)


@pytest.mark.parametrize(
    ("stat", "foes"), [("Strength", ["Cerberus", "Wolf"]), ("Craft", ["Wolf"])]
)
def test_ta37_the_stat_of_an_enemy_with_both_is_chosen_first(stat, foes):
    table = facing("Cerberus", "Wolf")
    table.take(f"With your 3 {stat}")
    assert [foe.name for foe in table.state.fight.foes] == foes


def test_ta38_one_weapon_counts_and_the_best_is_preselected():
    table = facing("Wolf", cards=("Sword", "Sword of Light"))
    assert "Wield the Sword" in labels(table)
    fight(table, 6, 1)
    assert table.state.last_fight.attacker.total == 3 + 2 + 6


@pytest.mark.parametrize(("save", "life"), [(4, 4), (3, 3)])
def test_ta38_w5_the_best_armour_rolls_once_and_the_defeat_stands(save, life):
    table = facing("Ogre", "Maiden", name="Knight", cards=("Sword", "Helmet", "Armour"))
    fight(table, 1, 3)
    throw(table, save)
    assert (who(table).life, table.state.active) == (life, BEN)


def test_ta38_w5_no_armour_helps_in_psychic_combat():
    table = facing("Wraith", name="Knight", cards=("Sword", "Helmet", "Armour"))
    fight(table, 1, 3)
    assert (table.state.last_fight.attacker.total, who(table).life) == (4, 3)


def test_ta38_no_armour_helps_outside_a_fight():
    assert who(facing("Pestilence", cards=("Armour",))).life == 3


def test_ta39_an_evaded_creature_stays_and_is_harmless():
    table = facing("Dragon", "Sword", name="Elf")
    table.take("Evade the Dragon")
    table.take("Take the Sword")
    assert (table.on("O4"), who(table).life, table.state.active) == (["Dragon"], 4, BEN)


def test_ta39_inner_creatures_are_not_evaded_or_hit_by_spells_or_stand_ins():
    table = table_with("Wizard@I7")
    arrange(table, craft=1, never_ask=True)
    deal(table, Spell.FIREBALL, Spell.SUMMON_BEAR, Spell.PSIONIC_BLAST)
    table.state.lasting = [Lasting(Spell.INVISIBILITY, ANN, 0)]
    land(table, "I6", 3, 3)
    assert labels(table) == ["Fight!", "Cast Psionic Blast", "Wait for my Spells again"]


def test_ta39_a_creature_of_a_die_table_may_be_evaded_and_gives_no_trophy():
    table = table_with("Thief")
    table.state.lasting = [Lasting(Spell.INVISIBILITY, ANN, 0)]
    land(table, "O23")
    throw(table, 1)
    assert "Evade the Brigand" in labels(table)
    fight(table, 6, 1)
    assert (who(table).trophies, table.state.active) == ([], BEN)


def test_ta40_an_ability_takes_the_place_of_an_attack():
    table = table_with("Thief", "Troll@O2", deck=["Wolf"])
    land(table, "O2")
    table.take("Steal from Ben")
    assert (who(table).gold, table.state.deck, table.state.active) == (2, ["Wolf"], BEN)


def test_ta40_the_defender_may_evade_which_ends_the_turn():
    table = attack(defender="Elf", space="O4")
    table.take("Evade", seat=BEN)
    assert (table.state.last_fight, table.state.active) == (None, BEN)


@pytest.mark.parametrize(("name", "psychic"), [("Ghoul", True), ("Dwarf", False)])
def test_ta40_only_an_ability_makes_it_a_psychic_combat(name, psychic):
    table = table_with(name, "Troll@O2")
    land(table, "O2")
    assert ("Attack Ben with Craft" in labels(table)) is psychic


def test_ta40_the_attacker_declares_first_and_may_answer_the_defender():
    table = attack()
    deal(table, Spell.PSIONIC_BLAST, seat=BEN)
    assert table.waiting_for == (ANN,)
    table.take("Fight!")
    table.take("Cast Psionic Blast", seat=BEN)
    assert table.waiting_for == (ANN,)


def test_ta40_ta41_w6_the_attacker_settles_fate_first_and_the_winner_picks():
    table = attack()
    table.take("Fight!")
    table.take("Fight!", 4, 3)
    table.take("Keep it", seat=ANN)
    table.take("Reroll the 3 with fate", 6, seat=BEN)
    table.take("Take 1 gold", seat=BEN)
    assert (who(table).gold, who(table, BEN).gold, who(table, BEN).fate) == (0, 2, 4)
    assert table.state.active == BEN


@pytest.mark.parametrize(
    ("reward", "life", "cards"), [("Take 1 life", 4, []), ("Take the Ring", 5, ["Ring"])]
)
def test_ta41_the_winner_takes_a_life_or_an_object(reward, life, cards):
    table = attack()
    give(table, "Ring", "Maiden", seat=BEN)
    fight(table, 6, 1)
    assert labels(table) == ["Take 1 life", "Take the Ring", "Take 1 gold"]
    table.take(reward)
    assert (who(table, BEN).life, table.held(), table.state.active) == (life, cards, BEN)


def test_ta41_a_tie_does_nothing():
    table = attack()
    fight(table, 3, 3)
    assert (who(table).life, who(table, BEN).life, table.state.active) == (4, 5, BEN)


def test_ta41_a_killer_may_take_objects_followers_and_gold():
    table = attack()
    arrange(table, BEN, life=1)
    give(table, "Ring", "Maiden", seat=BEN)
    fight(table, 6, 1)
    for label in ("Take 1 life", "Take the Maiden", "Take the Ring"):
        table.take(label)
    assert (table.held(), labels(table)) == (["Maiden", "Ring"], ["Take 1 gold", "Leave the rest"])


def summon(table, seat=ANN, spell=Spell.SUMMON_BEAR):
    deal(table, spell, seat=seat)
    table.take(f"Cast {spell}", seat=seat)


def test_ta42_a_stand_in_has_no_bonus_and_wins_the_trophy():
    table = facing("Wolf", cards=("Sword", "Magic Belt"))
    summon(table)
    fight(table, 3, 3)
    assert (table.state.last_fight.attacker.total, who(table).trophies) == (6, ["Wolf"])


def test_ta42_a_stand_ins_defeat_costs_nothing_and_is_not_rerolled():
    table = facing("Bear", "Sword")
    summon(table)
    table.take("Fight!", 1, 3)
    assert (who(table).life, table.state.active) == (4, BEN)


@pytest.mark.parametrize(("dice", "lives"), [((6, 1), (4, 4)), ((1, 6), (4, 5))])
def test_ta42_a_stand_in_takes_a_life_and_yields_no_reward(dice, lives):
    table = attack()
    summon(table)
    fight(table, *dice)
    assert (who(table).life, who(table, BEN).life) == lives
    assert labels(table) == ["Roll to move"]


def test_ta42_two_stand_ins_give_no_reward():
    table = attack()
    summon(table)
    table.take("Fight!")
    summon(table, BEN, Spell.SUMMON_SERPENT)
    fight(table, 6, 1)
    assert (who(table, BEN).life, labels(table)) == (5, ["Roll to move"])


def test_ta43_the_enemys_own_roll_comes_before_the_kill_window_and_the_trophy():
    table = table_with("Troll", "Thief", deck=["Cave Troll"])
    deal(table, Spell.RESURRECTION, seat=BEN)
    land(table, "O2")
    fight(table, 6, 1)
    throw(table, 6)
    assert (table.waiting_for, who(table).trophies) == ((BEN,), [])
    let_be(table)
    assert who(table).trophies == ["Cave Troll"]


def test_ta43_armour_comes_before_the_loss_window_and_the_loss():
    table = facing("Dragon", cards=("Armour",))
    deal(table, Spell.PRESERVATION)
    fight(table, 1, 6)
    throw(table, 1)
    assert (who(table).life, "Cast Preservation" in labels(table)) == (4, True)
    table.take("Let it be")
    assert who(table).life == 3
