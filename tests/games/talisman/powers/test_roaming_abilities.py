"""What characters can do on the move, on spaces, and with Spells and cards."""

import pytest

from app.games.talisman.pieces import Toad
from tests.games.talisman.powers.scene import Scene, ann, ben
from tests.games.talisman.stage import ANN, BEN

MARKETS = pytest.mark.parametrize(
    ("start", "space", "deck"),
    [("O24", "O1", []), ("O9", "O10", ["Market"]), ("O9", "O10", ["Market Day"])],
)


def test_the_druid_changes_alignment_once_a_turn():
    scene = Scene(ann(name="Druid"))
    assert {"Turn good", "Turn evil"} <= set(scene.actions())
    scene.take("Turn evil")
    assert (scene.ann.alignment, set(scene.actions())) == ("evil", {"Roll to move"})
    scene.stroll("O10")
    scene.take("Turn good", seat=ANN)
    assert scene.ann.alignment == "good"


@pytest.mark.parametrize(("craft", "spells"), [(0, 2), (2, 3)])
def test_the_druid_may_take_a_full_hand_on_landing_in_the_woods(craft, spells):
    scene = Scene(ann(name="Druid", at="O10", craft=craft))
    scene.arrive("O11")
    scene.take("Take your fill of Spells")
    assert len(scene.state.hands[ANN]) == spells


def test_the_forest_is_no_woods_to_the_druid():
    scene = Scene(ann(name="Druid", at="O24"))
    scene.visit("O23")
    assert set(scene.actions()) == {"Roll the die"}


@pytest.mark.parametrize(
    ("name", "start", "space"),
    [("Dwarf", "O8", "O9"), ("Dwarf", "M6", "M7"), ("Elf", "O24", "O23"), ("Troll", "O8", "O9")],
)
@pytest.mark.parametrize("declines", [True, False])
def test_a_native_may_decline_the_dice_of_a_wild_place(name, start, space, declines):
    scene = Scene(ann(name=name, at=start))
    scene.visit(space)
    scene.take("No, thanks" if declines else "Roll all the same")
    assert set(scene.actions()) == {"Roll to move" if declines else "Roll the die"}


@pytest.mark.parametrize(
    ("name", "space", "evades"),
    [("Dwarf", "O15", True), ("Dwarf", "O17", False), ("Elf", "O17", True), ("Elf", "O15", False)],
)
def test_the_dwarf_evades_in_the_hills_and_the_elf_in_the_woods(name, space, evades):
    scene = Scene(ann(name=name, at="O16"), lying={space: ["Dragon"]})
    scene.visit(space)
    assert ("Evade the Dragon" in scene.actions()) == evades
    attacked = Scene(ann(name="Thief", at="O16"), ben(name=name, at=space))
    attacked.arrive(space)
    attacked.take("Steal from Ben")
    assert ("Evade" in attacked.actions(BEN)) == evades


def test_the_dwarf_may_add_one_in_the_cave():
    scene = Scene(ann(name="Dwarf"), lying={"O10": ["Cave"]})
    scene.visit()
    scene.take("Roll the die", 3)
    scene.take("Add 1")
    assert (scene.ann.gold, scene.ann.missed_turns) == (3, 0)


@pytest.mark.parametrize(("stat", "falls"), [("Craft", (3,)), ("Strength", (1, 2))])
def test_the_dwarf_rolls_one_die_at_the_portal_by_craft(stat, falls):
    scene = Scene(ann(name="Dwarf", at="M1"))
    scene.take("Roll to move", 2)
    scene.do(f"Try the Portal with {stat}", *falls)
    assert scene.ann.space == "I1"


def test_the_dwarf_rolls_two_dice_in_the_mines():
    scene = Scene(ann(name="Dwarf", at="I1"))
    scene.go("I2")
    scene.do("Roll the dice", 1, 2)
    assert (scene.ann.space, scene.ann.trial.cleared) == ("I2", True)


@pytest.mark.parametrize(("name", "missed"), [("Dwarf", 0), ("Thief", 1)])
def test_the_dwarf_is_not_lost_in_the_maze(name, missed):
    scene = Scene(ann(name=name), lying={"O10": ["Maze"]})
    scene.visit()
    assert scene.ann.missed_turns == missed


def test_the_elf_goes_from_woods_to_woods_in_place_of_the_roll():
    scene = Scene(ann(name="Elf", at="O11"))
    scene.take("Go to another Woods of the same Region")
    assert scene.destinations == {"O4", "O17"}
    scene.go("O4")
    assert (scene.ann.space, scene.ann.gold) == ("O4", 2)


@pytest.mark.parametrize("fields", [{"at": "O23"}, {"at": "M14"}, {"at": "O11", "slow_turns": 1}])
def test_the_elf_needs_a_roll_and_two_woods(fields):
    assert len(Scene(ann(name="Elf", **fields)).actions()) == 1


@pytest.mark.parametrize(
    ("name", "adds"), [("Monk", {"Add 1"}), ("Priest", {"Add 1"}), ("Knight", {"Add 1", "Add 2"})]
)
def test_the_devout_may_add_to_a_prayer(name, adds):
    scene = Scene(ann(name=name, at="M12"))
    scene.visit("M13")
    scene.take("Roll the dice", 2, 3)
    assert set(scene.actions()) == {"Keep it", *adds}
    scene.take(max(adds))
    assert (scene.ann.strength, scene.ann.craft) == ((0, 1) if name == "Knight" else (1, 0))


def test_the_devout_add_at_the_chapel_and_the_shrine_too():
    chapel = Scene(ann(name="Monk", at="O8"))
    chapel.visit("O7")
    chapel.take("Pray")
    chapel.take("Roll the die", 4)
    chapel.take("Add 1")
    shrine = Scene(ann(name="Monk"), lying={"O10": ["Shrine"]})
    shrine.visit()
    shrine.take("Roll the die", 4)
    shrine.take("Add 1")
    assert (chapel.ann.life, shrine.ann.life) == (5, 5)


@pytest.mark.parametrize("name", ["Prophetess", "Wizard"])
def test_an_empty_hand_is_refilled_but_the_quota_stands(name):
    scene = Scene(ann("Divination", name=name), next_spells=["Enrich"])
    scene.do("Cast Divination")
    assert (scene.state.hands[ANN], scene.castable(ANN)) == (["Enrich"], set())


@pytest.mark.parametrize("name", ["Prophetess", "Wizard"])
def test_a_nullified_hand_is_refilled(name):
    scene = Scene(ann("Nullify"), ben("Hex", "Speed", name=name), next_spells=["Enrich"])
    scene.let_be()
    scene.do("Cast Nullify on Ben")
    assert scene.state.hands[BEN] == ["Enrich"]


def test_the_prophetess_may_replace_one_card_that_she_draws():
    scene = Scene(ann("Hex", name="Prophetess", at="O20"), deck=["Dragon", "Sword", "Ogre"])
    scene.arrive("O21")
    scene.draw()
    scene.take("Replace the Dragon")
    assert (scene.on("O21"), scene.state.discards) == (["Sword", "Ogre"], ["Dragon"])
    assert "Replace the Ogre" not in scene.actions()


def test_the_prophetess_alone_sees_all_hands():
    scene = Scene(ann("Hex", name="Prophetess"), ben("Speed"))
    assert scene.view(ANN).hands == [["Hex"], ["Speed"]]
    assert (scene.view(BEN).hands, scene.view().hands) == ([None, ["Speed"]], [None, None])


@MARKETS
def test_the_thief_takes_a_purchase_card_for_nothing(start, space, deck):
    scene = Scene(ann(name="Thief", at=start), deck=deck)
    scene.visit(space)
    scene.take("Mule")
    assert (scene.held(ANN), scene.ann.gold, scene.state.stock["Mule"]) == (["Mule"], 1, 3)
    assert "Armour" not in scene.actions()


def test_the_thief_helps_himself_on_anothers_market_day():
    scene = Scene(ann(gold=0), ben(name="Thief"), deck=["Market Day"])
    scene.visit()
    scene.take("Armour", seat=BEN)
    assert scene.held(BEN) == ["Armour"]


@MARKETS
def test_the_merchant_barters_once_and_sells(start, space, deck):
    scene = Scene(ann(name="Merchant", at=start, cards=["Helmet", "Ring", "Axe"]), deck=deck)
    scene.visit(space)
    scene.take("Swap the Helmet")
    assert "Mule" not in scene.actions()
    scene.take("Armour")
    scene.take("Sell the Ring for 3 gold")
    scene.take("Sell the Axe for 1 gold")
    assert (scene.held(ANN), scene.ann.gold) == (["Armour"], 5)


def test_the_troll_may_rest_on_a_six():
    scene = Scene(ann(name="Troll", at="O10", life=3))
    scene.take("Roll to move", 6)
    assert scene.destinations == {"O4", "O16"}
    scene.take("Stay and heal a life")
    assert (scene.ann.space, scene.ann.life, scene.ann.gold) == ("O10", 4, 1)
    assert scene.state.active == BEN


def test_the_troll_moves_on_any_other_roll():
    scene = Scene(ann(name="Troll", life=3))
    scene.take("Roll to move", 5)
    assert "Stay and heal a life" not in scene.actions()


@pytest.mark.parametrize(
    ("name", "die", "way"), [("Knight", 1, "good"), ("Dark Cultist", 4, "evil")]
)
def test_a_fixed_alignment_withstands_the_mystic_and_the_druid_staff(name, die, way):
    scene = Scene(ann(name=name, at="O24", cards=["Druid Staff"]))
    assert "Turn neutral" not in scene.actions()
    scene.visit("O1")
    scene.take("The Mystic")
    scene.do("Roll the die", die)
    assert scene.ann.alignment == way


def test_the_sage_who_starts_without_a_spell_may_take_one_and_cast_it():
    scene = Scene(ann(name="Sage"), next_spells=["Hex"])
    assert set(scene.actions()) == {"Take a Spell", "No, thanks"}
    scene.take("Take a Spell")
    assert scene.castable(ANN) == {"Cast Hex"}
    assert "Take a Spell" not in Scene(ann("Hex", name="Sage")).actions()


def test_the_sage_alone_sees_the_tops_of_the_decks():
    scene = Scene(ann(), ben(name="Sage"), deck=["Dragon"], next_spells=["Hex"])
    assert (scene.view(BEN).top_card, scene.view(BEN).top_spell) == ("Dragon", "Hex")
    assert (scene.view(ANN).top_card, scene.view(ANN).top_spell) == (None, None)


def test_the_sage_redoes_the_movement_roll_once_and_fate_cannot_change_it():
    scene = Scene(ann("Hex", name="Sage", fate=3))
    scene.take("Roll to move", 1)
    scene.take("Roll again for free", 3)
    assert (scene.destinations, len(scene.actions()), scene.ann.fate) == ({"O6", "O12"}, 2, 3)


def test_a_toad_has_no_second_sight():
    scene = Scene(ann("Hex", name="Prophetess", toad=Toad()), ben(name="Sage", toad=Toad()))
    assert (scene.view(ANN).hands[BEN], scene.view(BEN).top_card) == (None, None)
