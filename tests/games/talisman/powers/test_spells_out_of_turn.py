"""Spells that anyone casts: at any checkpoint, at the start of any turn, or to prevent a loss."""

import pytest

from tests.games.talisman.powers.scene import Scene, ann, ben, cy
from tests.games.talisman.stage import ANN, BEN, CY

CASTERS = pytest.mark.parametrize("caster", [ANN, BEN])


def holding(spell, caster, **fields):
    """Ann's turn. The caster has the Spell and the fields."""
    roles = [ann(), ben()]
    roles[caster] = (ann, ben)[caster](spell, **fields)
    scene = Scene(*roles)
    scene.let_be()
    return scene


@CASTERS
def test_blessed_refills_fate(caster):
    scene = holding("Blessed", caster, fate=1)
    scene.do("Cast Blessed", seat=caster)
    assert scene.state.characters[caster].fate == 3


@CASTERS
def test_enrich_gives_a_die_of_gold(caster):
    scene = holding("Enrich", caster)
    scene.do("Cast Enrich", seat=caster)
    scene.do("Roll the die", 4)
    assert scene.state.characters[caster].gold == 5
    assert "Roll to move" in scene.actions(ANN)


@CASTERS
def test_healing_heals_up_to_the_life_value(caster):
    scene = holding("Healing", caster, life=1)
    [label] = scene.castable(caster)
    scene.do(label, seat=caster)
    assert scene.state.characters[caster].life == 4


def test_healing_heals_another_in_the_middle_of_a_fight():
    scene = Scene(ann(life=1), ben("Healing"), lying={"O10": ["Dragon"]})
    scene.visit()
    scene.do("Cast Healing on Ann", seat=BEN)
    scene.do("Fight!", 1, 6)
    assert scene.ann.life == 3


def test_healing_answers_the_loss_of_a_last_life():
    scene = Scene(ann("Healing", life=1), lying={"O10": ["Dragon"]})
    scene.visit()
    scene.take("Fight!", 1, 6)
    scene.do("Cast Healing on Ann")
    assert scene.ann.life == 3


def test_nullify_discards_a_whole_hand_but_not_the_genies_spells():
    scene = Scene(ann("Hex", "Teleport", cards=["Genie"]), ben("Nullify"), genie=["Enrich"])
    scene.let_be()
    scene.do("Cast Nullify on Ann", seat=BEN)
    assert (scene.state.hands, scene.state.genie) == ([[], []], ["Enrich"])
    assert sorted(scene.state.spell_discards) == ["Hex", "Nullify", "Teleport"]


@pytest.mark.parametrize(
    ("die", "stats", "gold", "life"),
    [
        (1, (1, 1), 0, 4),
        (2, (3, 6), 3, 4),
        (3, (5, 4), 3, 4),
        (4, (5, 6), 0, 4),
        (5, (6, 6), 3, 4),
        (6, (5, 6), 3, 5),
    ],
)
def test_random_has_its_target_roll(die, stats, gold, life):
    scene = Scene(ann("Random"), ben(strength=2, craft=2, gold=3))
    scene.do("Cast Random on Ben")
    assert scene.waiting_for == (BEN,)
    scene.do("Roll the die", die)
    assert (scene.stats(BEN), scene.ben.gold, scene.ben.life) == (stats, gold, life)
    assert (scene.ben.toad is not None) == (die == 1)
    assert "Roll to move" in scene.actions(ANN)


def test_random_that_lowers_craft_forces_a_discard_at_once():
    scene = Scene(ann("Random"), ben("Hex", "Speed", "Alchemy", craft=2))
    scene.let_be()
    scene.do("Cast Random on Ben")
    scene.do("Roll the die", 3)
    scene.do("Discard Hex")
    assert scene.state.hands[BEN] == ["Speed", "Alchemy"]


@pytest.mark.parametrize("card", ["Dragon", "Sword"])
def test_a_toading_ends_the_active_characters_fight_or_find(card):
    scene = Scene(ann(cards=["Axe"]), ben("Random"), lying={"O10": [card]})
    scene.visit()
    scene.do("Cast Random on Ann", seat=BEN)
    scene.do("Roll the die", 1)
    assert (scene.state.fight, scene.state.active, scene.ann.life) == (None, BEN, 4)
    assert (scene.on("O10"), scene.state.gold_lying) == ([card, "Axe"], {"O10": 1})


def test_a_toading_stops_the_crossing_of_the_bridge():
    scene = Scene(ann(at="O4"), ben("Random"))
    scene.let_be()
    scene.take("Roll to move", 3)
    scene.take("Face the Sentinel")
    scene.do("Cast Random on Ann", seat=BEN)
    scene.do("Roll the die", 1)
    assert (scene.ann.space, scene.state.active) == ("O5", BEN)


def test_a_defender_who_is_toaded_fights_on_as_a_toad():
    scene = Scene(ann(), ben(at="O10", cards=["Sword"]), cy("Random"))
    scene.attack()
    assert scene.sides == (2, 4)
    scene.do("Cast Random on Ben", seat=CY)
    scene.do("Roll the die", 1)
    scene.duel(3, 3)
    assert (scene.scores, scene.ben.life) == ((5, 4), 3)


@pytest.mark.parametrize(
    ("spell", "still_hidden"), [("Invisibility", False), ("Cloak of Shadows", True)]
)
def test_hiding_evades_a_creature_and_only_the_cloak_outlasts_the_turn(spell, still_hidden):
    scene = Scene(ann(spell), ben(at="O12"), lying={"O10": ["Dragon", "Bag of Gold"]})
    scene.visit()
    assert "Evade the Dragon" not in scene.actions()
    scene.do(f"Cast {spell}")
    scene.do("Evade the Dragon")
    assert (scene.on("O10"), scene.ann.gold) == (["Dragon"], 2)
    scene.arrive("O10", 2)
    scene.take("Attack Ann")
    assert ("Evade" in scene.actions(ANN)) == still_hidden


@pytest.mark.parametrize("spell", ["Invisibility", "Cloak of Shadows"])
@pytest.mark.parametrize("early", [True, False])
def test_hiding_evades_a_character_and_is_over_by_ones_own_turn(spell, early):
    scene = Scene(ann(), ben(spell, at="O10"))
    scene.let_be()
    if early:
        scene.do(f"Cast {spell}", seat=BEN)
    scene.arrive()
    scene.take("Attack Ben")
    if not early:
        scene.do(f"Cast {spell}")
    scene.do("Evade")
    assert (scene.state.active, scene.state.last_fight) == (BEN, None)
    assert scene.state.spell_discards == [spell]


@pytest.mark.parametrize(("spell", "trades"), [("Sleep", True), ("Immobility", False)])
@pytest.mark.parametrize("in_the_pause", [True, False])
def test_sleep_and_immobility_end_the_turn(spell, trades, in_the_pause):
    scene = Scene(ann(trophies=["Dragon"]), ben(spell), cy())
    if not in_the_pause:
        scene.let_be()
    assert f"Cast {spell} on Cy" not in scene.actions(BEN)
    scene.do(f"Cast {spell} on Ann", seat=BEN)
    assert ("Trade trophies for 1 Strength" in scene.actions()) == trades
    scene.end_turn()
    assert (scene.ann.space, scene.state.active, scene.ann.missed_turns) == ("O9", BEN, 0)


def test_immobility_on_a_creature_has_it_evaded_for_the_turn():
    scene = Scene(ann("Immobility"), ben(at="O12"), lying={"O10": ["Dragon", "Wolf"]})
    scene.do("Cast Immobility")
    scene.pick_card("Dragon", "O10")
    scene.visit()
    scene.do("Fight!", 6, 1)
    assert (scene.scores, scene.ann.trophies) == ((8, 3), ["Wolf"])
    scene.arrive("O10", 2)
    scene.draw()
    assert scene.sides == (3, 7)


def test_immobility_on_the_sentinel_opens_the_bridge():
    scene = Scene(ann("Immobility", at="O4"))
    scene.do("Cast Immobility")
    scene.take("Roll to move", 2)
    scene.do("Face the Sentinel")
    assert scene.ann.space == "M4"


def test_gust_of_wind_blows_objects_six_spaces_on_one_or_two():
    scene = Scene(ann(cards=["Sword", "Guide", "Helmet", "Ring"]), ben("Gust of Wind"))
    scene.do("Cast Gust of Wind on Ann", 2, 3, 1)
    assert (scene.held(ANN), scene.on("O15")) == (["Guide", "Helmet"], ["Sword", "Ring"])


def test_misdirection_has_the_caster_choose_the_direction():
    scene = Scene(ann(), ben("Misdirection"))
    scene.do("Cast Misdirection on Ann")
    scene.take("Roll to move", 3)
    assert scene.waiting_for == (BEN,)
    scene.take("Anticlockwise")
    assert (scene.waiting_for, scene.destinations) == ((ANN,), {"O6"})


def test_misdirection_leaves_the_crossing_to_the_mover():
    scene = Scene(ann(at="O4"), ben("Misdirection"))
    scene.do("Cast Misdirection on Ann")
    scene.take("Roll to move", 2)
    scene.take("Clockwise")
    assert (scene.destinations, "Face the Sentinel" in scene.actions()) == ({"O6"}, True)


def test_misdirection_lapses_when_its_caster_dies():
    scene = Scene(ann(), ben("Misdirection", life=1, cards=["Elixir of Might"]))
    scene.do("Cast Misdirection on Ann")
    scene.take("Use the Elixir of Might", seat=BEN)
    scene.do("Roll the die", 1)
    scene.take("Roll to move", 3)
    assert (scene.ben.alive, scene.destinations) == (False, {"O6", "O12"})


def test_misdirection_is_not_cast_on_oneself():
    assert Scene(ann("Misdirection")).castable(ANN) == set()


def test_shatter_discards_the_object_of_the_casters_choice():
    scene = Scene(ann(cards=["Sword", "Talisman", "Guide"]), ben("Shatter"))
    scene.do("Cast Shatter on Ann")
    assert set(scene.actions(BEN)) == {"Shatter the Sword", "Shatter the Talisman"}
    scene.do("Shatter the Talisman")
    assert (scene.held(ANN), scene.state.discards) == (["Sword", "Guide"], ["Talisman"])


def test_slow_motion_lasts_this_turn_and_the_next():
    scene = Scene(ann(), ben("Slow Motion", at="O14"))
    scene.do("Cast Slow Motion on Ann")
    for ways, own, bens in (({"O8", "O10"}, "O10", "O15"), ({"O9", "O11"}, "O11", "O16")):
        assert "Roll to move" not in scene.actions()
        scene.take("Move one space")
        assert scene.destinations == ways
        scene.go(own)
        scene.stroll(bens)
    assert "Roll to move" in scene.actions(ANN)


def test_transmute_discards_the_weapons_and_armour_that_are_not_magic():
    cards = ["Mule", "Axe", "Shield", "Runesword", "Helmet", "Water Bottle"]
    scene = Scene(ann(cards=cards), ben("Transmute"))
    scene.do("Cast Transmute on Ann")
    assert scene.held(ANN) == ["Mule", "Runesword", "Water Bottle"]
    assert scene.state.discards == ["Axe", "Shield", "Helmet"]


@pytest.mark.parametrize(
    "spell",
    ["Gust of Wind", "Immobility", "Misdirection", "Shatter", "Sleep", "Slow Motion", "Transmute"],
)
def test_a_spell_for_the_start_of_a_turn_is_too_late_after_the_move(spell):
    scene = Scene(ann(cards=["Sword"]), ben(spell), lying={"O10": ["Wolf"]})
    assert scene.castable(BEN)
    scene.visit()
    assert (scene.sides, scene.castable(BEN)) == ((3, 2), set())


@CASTERS
def test_preservation_saves_a_last_life(caster):
    roles = [ann(life=1), ben("Preservation")] if caster else [ann("Preservation", life=1)]
    scene = Scene(*roles, lying={"O10": ["Wraith"]})
    scene.visit()
    scene.take("Fight!", 1, 6)
    scene.do("Cast Preservation", seat=caster)
    assert (scene.ann.life, scene.state.active, scene.on("O10")) == (1, BEN, ["Wraith"])


def test_preservation_saves_just_one_of_two_lives():
    scene = Scene(ann("Preservation", at="M12"))
    scene.visit("M13")
    scene.take("Roll the dice", 1, 1)
    scene.do("Cast Preservation")
    assert scene.ann.life == 3


def test_preservation_saves_a_follower():
    scene = Scene(ann("Preservation", at="M6", cards=["Maiden", "Unicorn"]))
    scene.visit("M7")
    scene.take("Roll the die", 6, 1)
    scene.do("Cast Preservation", 1)
    assert scene.held(ANN) == ["Maiden"]


@pytest.mark.parametrize("spell", ["Preservation", "Resurrection"])
def test_saving_an_enemy_makes_the_whole_fight_a_stand_off(spell):
    scene = Scene(ann(), ben(spell), lying={"O10": ["Wolf", "Wild Boar", "Bag of Gold"]})
    scene.visit()
    scene.take("Fight!", 6, 1)
    scene.do(f"Cast {spell}")
    assert scene.on("O10") == ["Wolf", "Wild Boar", "Bag of Gold"]
    assert (scene.ann.trophies, scene.ann.life, scene.state.active) == ([], 4, BEN)


def test_resurrection_saves_no_character():
    scene = Scene(ann("Resurrection"), lying={"O10": ["Dragon"]})
    scene.visit()
    scene.take("Fight!", 1, 6)
    assert set(scene.actions()) == {"Let it be", "Stop waiting for my Spells"}
