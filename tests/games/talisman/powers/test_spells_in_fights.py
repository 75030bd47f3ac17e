"""Spells that a fighter casts before the dice."""

import pytest

from app.games.talisman.data.spells import Spell
from app.games.talisman.rules.fight import Ready
from app.games.talisman.rules.movement import FaceSentinel
from tests.games.talisman.tables import ANN, BEN, ann, ben, power_table

SUMMONS = pytest.mark.parametrize(
    ("spell", "value", "enemy"),
    [
        (Spell.SUMMON_BEAR, 3, "ogre"),
        (Spell.SUMMON_SERPENT, 4, "ogre"),
        (Spell.SUMMON_PHOENIX, 5, "ogre"),
        (Spell.SUMMON_STORMCROW, 3, "wraith"),
    ],
)


def facing(role, *enemies):
    table = power_table(role, lying={"O10": enemies})
    table.visit("O10")
    return table


def test_psionic_blast_adds_the_printed_craft_to_one_battle():
    table = facing(ann(Spell.PSIONIC_BLAST, craft=1), "ogre", "wraith")
    table.cast(Spell.PSIONIC_BLAST).settle()
    table.fight(1, 1).settle()
    assert (table.ann.trophies, table.sides) == (["ogre"], (5, 5))
    assert "The Sorceress wins, 7 to 6." in table.told()


def test_a_defenders_spell_gives_the_attacker_another_say():
    table = power_table(ann(Spell.PSIONIC_BLAST), ben(Spell.PSIONIC_BLAST, at="O10"))
    table.arrive("O10").attack(BEN).stand()
    table.choose(Ready)
    table.cast(Spell.PSIONIC_BLAST).settle()
    assert (table.sides, table.waiting_for) == ((2, 7), (ANN,))
    table.cast(Spell.PSIONIC_BLAST).settle()
    assert table.sides == (6, 7)


def test_bladesharp_adds_two_to_a_weapon():
    table = facing(ann(Spell.BLADESHARP, cards=["sword"]), "ogre")
    table.cast(Spell.BLADESHARP).settle()
    assert table.sides == (2 + 1 + 2, 5)


@pytest.mark.parametrize("fields", [{}, {"name": "priest", "cards": ["sword"]}])
def test_bladesharp_needs_a_weapon_in_use(fields):
    assert facing(ann(Spell.BLADESHARP, **fields), "ogre").castable(ANN) == set()


@pytest.mark.parametrize(
    ("spell", "enemy"),
    [
        (Spell.PSIONIC_BLAST, "wraith"),
        (Spell.BLADESHARP, "wraith"),
        (Spell.DOMINATE, "wraith"),
        (Spell.FIREBALL, "wraith"),
        (Spell.SUMMON_BEAR, "wraith"),
        (Spell.SUMMON_STORMCROW, "ogre"),
    ],
)
def test_a_fight_spell_needs_its_kind_of_fight(spell, enemy):
    assert facing(ann(spell, cards=["skull-wand"]), enemy).castable(ANN) == set()


def test_dominate_takes_an_enemy_for_the_next_battle():
    table = power_table(ann(Spell.DOMINATE), lying={"O10": ["dragon", "wolf"], "O11": ["giant"]})
    table.visit("O10")
    table.cast(Spell.DOMINATE).settle()
    table.take("The Dragon").settle()
    assert (table.held(ANN), table.sides) == (["dragon"], (2, 2))
    table.fight(2, 1).settle()
    table.stroll("O24", 2)
    table.visit("O11")
    table.fight(1, 1).settle()
    assert (table.scores, table.held(ANN)) == ((2 + 7 + 1, 7), [])
    assert table.ann.trophies == ["wolf", "giant"]
    assert "dragon" in table.state.discards


def test_dominating_the_only_enemy_opens_the_rest_of_the_space():
    table = facing(ann(Spell.DOMINATE), "dragon", "bag-of-gold")
    table.cast(Spell.DOMINATE).settle()
    assert (table.held(ANN), table.ann.gold) == (["dragon"], 2)


@pytest.mark.parametrize(("die", "trophies", "left"), [(2, ["giant"], 2), (1, [], 8)])
def test_fireball_kills_one_creature_on_a_total_above_its_strength(die, trophies, left):
    table = facing(ann(Spell.FIREBALL, craft=1), "giant", "wolf")
    table.cast(Spell.FIREBALL).settle()
    table.take("The Giant").settle()
    table.roll(die).settle()
    assert (table.ann.trophies, table.sides) == (trophies, (2, left))


def test_a_fireball_that_fells_the_sentinel_wins_the_crossing():
    table = power_table(ann(Spell.FIREBALL, at="O4"))
    table.roll_to_move(2)
    table.choose(FaceSentinel)
    table.cast(Spell.FIREBALL).settle()
    table.roll(6).settle()
    assert (table.ann.space, table.ann.trophies) == ("M4", [])


@pytest.mark.parametrize(("die", "life"), [(3, 3), (2, 4)])
def test_fireball_costs_a_character_a_life_despite_armour_and_the_fight_goes_on(die, life):
    table = power_table(ann(Spell.FIREBALL), ben(at="O10", strength=3, cards=["armour"]))
    table.arrive("O10").attack(BEN).stand()
    table.cast(Spell.FIREBALL, on=BEN).settle()
    table.roll(die).settle()
    assert (table.ben.life, table.sides) == (life, (2, 6))


def test_a_fireball_that_kills_the_attacker_ends_the_fight():
    table = power_table(ann(life=1, cards=["sword"]), ben(Spell.FIREBALL, at="O10"))
    table.arrive("O10").attack(BEN).stand()
    table.choose(Ready)
    table.cast(Spell.FIREBALL, on=ANN).settle()
    table.roll(1).settle()
    assert (table.ann.alive, table.state.fight, table.on("O10")) == (False, None, ["sword"])
    assert "Roll to move" in table.actions(BEN)


def test_a_fireball_that_kills_the_last_rival_wins_the_game():
    table = power_table(ann(Spell.FIREBALL), ben(at="O10", life=1))
    table.state.crown_reached = True
    table.arrive("O10").attack(BEN).stand()
    table.cast(Spell.FIREBALL, on=BEN).settle()
    table.roll(1)
    assert table.result.winners == (ANN,)


@SUMMONS
def test_a_summoned_creature_fights_without_the_casters_bonuses_and_wins_a_trophy(
    spell, value, enemy
):
    table = facing(ann(spell, cards=["skull-wand", "ring"]), enemy)
    table.cast(spell).settle()
    table.fight(6, 1).settle()
    assert (table.scores, table.ann.trophies) == ((value + 6, 6), [enemy])


@SUMMONS
def test_a_summoned_creature_has_no_fate_and_its_defeat_costs_nothing(spell, value, enemy):
    table = facing(ann(spell, fate=3), enemy)
    table.cast(spell).settle()
    table.choose(Ready, 1, 2)
    assert (table.scores, table.ann.life, table.state.active) == ((value + 1, 7), 4, BEN)


@pytest.mark.parametrize(("falls", "lives"), [((1, 6), (3, 4)), ((6, 1), (4, 4))])
def test_a_defenders_stand_in_takes_a_life_or_denies_the_reward(falls, lives):
    table = power_table(ann(), ben(Spell.SUMMON_BEAR, at="O10"))
    table.arrive("O10").attack(BEN).stand()
    table.choose(Ready)
    table.cast(Spell.SUMMON_BEAR).settle()
    table.fight(*falls).settle()
    assert ((table.ann.life, table.ben.life), table.state.active) == (lives, BEN)


def test_against_an_inner_creature_only_spells_on_oneself_work():
    table = power_table(
        ann(Spell.FIREBALL, Spell.SUMMON_BEAR, Spell.PSIONIC_BLAST, at="I3", craft=2)
    )
    table.take("On to the Pits", 1)
    assert table.castable(ANN) == {"Cast Psionic Blast"}
