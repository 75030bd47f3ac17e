"""Spells that a fighter casts before the dice."""

import pytest

from tests.games.talisman.powers.scene import Scene, ann, ben
from tests.games.talisman.stage import ANN, BEN

SUMMONS = pytest.mark.parametrize(
    ("spell", "value", "enemy"),
    [
        ("Summon Bear", 3, "Ogre"),
        ("Summon Serpent", 4, "Ogre"),
        ("Summon Phoenix", 5, "Ogre"),
        ("Summon Stormcrow", 3, "Wraith"),
    ],
)


def facing(role, *enemies):
    scene = Scene(role, lying={"O10": enemies})
    scene.visit()
    return scene


def test_psionic_blast_adds_the_printed_craft_to_one_battle():
    scene = facing(ann("Psionic Blast", craft=1), "Ogre", "Wraith")
    scene.do("Cast Psionic Blast")
    scene.do("Fight!", 1, 1)
    assert (scene.ann.trophies, scene.sides) == (["Ogre"], (5, 5))
    assert "The Sorceress wins, 7 to 6." in scene.told()


def test_a_defenders_spell_gives_the_attacker_another_say():
    scene = Scene(ann("Psionic Blast"), ben("Psionic Blast", at="O10"))
    scene.attack()
    scene.take("Fight!")
    scene.do("Cast Psionic Blast")
    assert (scene.sides, scene.waiting_for) == ((2, 7), (ANN,))
    scene.do("Cast Psionic Blast")
    assert scene.sides == (6, 7)


def test_bladesharp_adds_two_to_a_weapon():
    scene = facing(ann("Bladesharp", cards=["Sword"]), "Ogre")
    scene.do("Cast Bladesharp")
    assert scene.sides == (2 + 1 + 2, 5)


@pytest.mark.parametrize("fields", [{}, {"name": "Priest", "cards": ["Sword"]}])
def test_bladesharp_needs_a_weapon_in_use(fields):
    assert facing(ann("Bladesharp", **fields), "Ogre").castable(ANN) == set()


@pytest.mark.parametrize(
    ("spell", "enemy"),
    [
        ("Psionic Blast", "Wraith"),
        ("Bladesharp", "Wraith"),
        ("Dominate", "Wraith"),
        ("Fireball", "Wraith"),
        ("Summon Bear", "Wraith"),
        ("Summon Stormcrow", "Ogre"),
    ],
)
def test_a_fight_spell_needs_its_kind_of_fight(spell, enemy):
    assert facing(ann(spell, cards=["Skull Wand"]), enemy).castable(ANN) == set()


def test_dominate_takes_an_enemy_for_the_next_battle():
    scene = Scene(ann("Dominate"), lying={"O10": ["Dragon", "Wolf"], "O11": ["Giant"]})
    scene.visit()
    scene.do("Cast Dominate")
    scene.do("The Dragon")
    assert (scene.held(ANN), scene.sides) == (["Dragon"], (2, 2))
    scene.do("Fight!", 2, 1)
    scene.stroll("O24", 2)
    scene.visit("O11")
    scene.do("Fight!", 1, 1)
    assert (scene.scores, scene.held(ANN)) == ((2 + 7 + 1, 7), [])
    assert scene.ann.trophies == ["Wolf", "Giant"]
    assert "Dragon" in scene.state.discards


def test_dominating_the_only_enemy_opens_the_rest_of_the_space():
    scene = facing(ann("Dominate"), "Dragon", "Bag of Gold")
    scene.do("Cast Dominate")
    assert (scene.held(ANN), scene.ann.gold) == (["Dragon"], 2)


@pytest.mark.parametrize(("die", "trophies", "left"), [(2, ["Giant"], 2), (1, [], 8)])
def test_fireball_kills_one_creature_on_a_total_above_its_strength(die, trophies, left):
    scene = facing(ann("Fireball", craft=1), "Giant", "Wolf")
    scene.do("Cast Fireball")
    scene.do("The Giant")
    scene.do("Roll the die", die)
    assert (scene.ann.trophies, scene.sides) == (trophies, (2, left))


def test_a_fireball_that_fells_the_sentinel_wins_the_crossing():
    scene = Scene(ann("Fireball", at="O4"))
    scene.take("Roll to move", 2)
    scene.take("Face the Sentinel")
    scene.do("Cast Fireball")
    scene.do("Roll the die", 6)
    assert (scene.ann.space, scene.ann.trophies) == ("M4", [])


@pytest.mark.parametrize(("die", "life"), [(3, 3), (2, 4)])
def test_fireball_costs_a_character_a_life_despite_armour_and_the_fight_goes_on(die, life):
    scene = Scene(ann("Fireball"), ben(at="O10", strength=3, cards=["Armour"]))
    scene.attack()
    scene.do("Cast Fireball on Ben")
    scene.do("Roll the die", die)
    assert (scene.ben.life, scene.sides) == (life, (2, 6))


def test_a_fireball_that_kills_the_attacker_ends_the_fight():
    scene = Scene(ann(life=1, cards=["Sword"]), ben("Fireball", at="O10"))
    scene.attack()
    scene.take("Fight!")
    scene.do("Cast Fireball on Ann")
    scene.do("Roll the die", 1)
    assert (scene.ann.alive, scene.state.fight, scene.on("O10")) == (False, None, ["Sword"])
    assert "Roll to move" in scene.actions(BEN)


def test_a_fireball_that_kills_the_last_rival_wins_the_game():
    scene = Scene(ann("Fireball"), ben(at="O10", life=1))
    scene.state.crown_reached = True
    scene.attack()
    scene.do("Cast Fireball on Ben")
    scene.take("Roll the die", 1)
    assert scene.result.winners == (ANN,)


@SUMMONS
def test_a_summoned_creature_fights_without_the_casters_bonuses_and_wins_a_trophy(
    spell, value, enemy
):
    scene = facing(ann(spell, cards=["Skull Wand", "Ring"]), enemy)
    scene.do(f"Cast {spell}")
    scene.do("Fight!", 6, 1)
    assert (scene.scores, scene.ann.trophies) == ((value + 6, 6), [enemy])


@SUMMONS
def test_a_summoned_creature_has_no_fate_and_its_defeat_costs_nothing(spell, value, enemy):
    scene = facing(ann(spell, fate=3), enemy)
    scene.do(f"Cast {spell}")
    scene.take("Fight!", 1, 2)
    assert (scene.scores, scene.ann.life, scene.state.active) == ((value + 1, 7), 4, BEN)


@pytest.mark.parametrize(("falls", "lives"), [((1, 6), (3, 4)), ((6, 1), (4, 4))])
def test_a_defenders_stand_in_takes_a_life_or_denies_the_reward(falls, lives):
    scene = Scene(ann(), ben("Summon Bear", at="O10"))
    scene.attack()
    scene.take("Fight!")
    scene.do("Cast Summon Bear")
    scene.duel(*falls)
    assert ((scene.ann.life, scene.ben.life), scene.state.active) == (lives, BEN)


def test_against_an_inner_creature_only_spells_on_oneself_work():
    scene = Scene(ann("Fireball", "Summon Bear", "Psionic Blast", at="I3", craft=2))
    scene.take("On to the Pits", 1)
    assert scene.castable(ANN) == {"Cast Psionic Blast"}
