"""What characters can do on the move, on spaces, and with Spells and cards."""

import pytest

from app.games.talisman.data.spells import Spell
from app.games.talisman.rules.rivals import Confront
from app.games.talisman.rules.rolling import KeepRoll
from app.games.talisman.state import Approach
from app.games.talisman.state.pieces import Toad
from tests.games.talisman.tables import ANN, BEN, ann, ben, power_table

MARKETS = pytest.mark.parametrize(
    ("start", "space", "deck"),
    [("O24", "O1", []), ("O9", "O10", ["market"]), ("O9", "O10", ["market-day"])],
)


def test_the_druid_changes_alignment_once_a_turn():
    table = power_table(ann(name="druid"))
    assert {"Turn good", "Turn evil"} <= set(table.actions())
    table.take("Turn evil")
    assert (table.ann.alignment, set(table.actions())) == ("evil", {"Roll to move"})
    table.stroll("O10")
    table.take("Turn good", seat=ANN)
    assert table.ann.alignment == "good"


@pytest.mark.parametrize(("craft", "spells"), [(0, 2), (2, 3)])
def test_the_druid_may_take_a_full_hand_on_landing_in_the_woods(craft, spells):
    table = power_table(ann(name="druid", at="O10", craft=craft))
    table.arrive("O11")
    table.take("Take your fill of Spells")
    assert len(table.state.hands[ANN]) == spells


def test_the_forest_is_no_woods_to_the_druid():
    table = power_table(ann(name="druid", at="O24"))
    table.visit("O23")
    assert set(table.actions()) == {"Roll the die"}


@pytest.mark.parametrize(
    ("name", "start", "space"),
    [("dwarf", "O8", "O9"), ("dwarf", "M6", "M7"), ("elf", "O24", "O23"), ("troll", "O8", "O9")],
)
@pytest.mark.parametrize("declines", [True, False])
def test_a_native_may_decline_the_dice_of_a_wild_place(name, start, space, declines):
    table = power_table(ann(name=name, at=start))
    table.visit(space)
    table.take("No, thanks" if declines else "Roll all the same")
    assert set(table.actions()) == {"Roll to move" if declines else "Roll the die"}


@pytest.mark.parametrize(
    ("name", "space", "evades"),
    [("dwarf", "O15", True), ("dwarf", "O17", False), ("elf", "O17", True), ("elf", "O15", False)],
)
def test_the_dwarf_evades_in_the_hills_and_the_elf_in_the_woods(name, space, evades):
    table = power_table(ann(name=name, at="O16"), lying={space: ["dragon"]})
    table.visit(space)
    assert ("Evade the Dragon" in table.actions()) == evades
    attacked = power_table(ann(name="thief", at="O16"), ben(name=name, at=space))
    attacked.arrive(space)
    attacked.choose(Confront, rival=BEN, approach=Approach.STEAL)
    assert ("Evade" in attacked.actions(BEN)) == evades


def test_the_dwarf_may_add_one_in_the_cave():
    table = power_table(ann(name="dwarf"), lying={"O10": ["cave"]})
    table.visit("O10")
    table.roll(3)
    table.choose(KeepRoll, added=1)
    assert (table.ann.gold, table.ann.missed_turns) == (3, 0)


@pytest.mark.parametrize(("stat", "falls"), [("Craft", (3,)), ("Strength", (1, 2))])
def test_the_dwarf_rolls_one_die_at_the_portal_by_craft(stat, falls):
    table = power_table(ann(name="dwarf", at="M1"))
    table.roll_to_move(2)
    table.take(f"Try the Portal with {stat}", *falls).settle()
    assert table.ann.space == "I1"


def test_the_dwarf_rolls_two_dice_in_the_mines():
    table = power_table(ann(name="dwarf", at="I1"))
    table.go("I2")
    table.roll(1, 2).settle()
    assert (table.ann.space, table.ann.trial.cleared) == ("I2", True)


@pytest.mark.parametrize(("name", "missed"), [("dwarf", 0), ("thief", 1)])
def test_the_dwarf_is_not_lost_in_the_maze(name, missed):
    table = power_table(ann(name=name), lying={"O10": ["maze"]})
    table.visit("O10")
    assert table.ann.missed_turns == missed


def test_the_elf_goes_from_woods_to_woods_in_place_of_the_roll():
    table = power_table(ann(name="elf", at="O11"))
    table.take("Go to another Woods of the same Region")
    assert table.destinations == {"O4", "O17"}
    table.go("O4")
    assert (table.ann.space, table.ann.gold) == ("O4", 2)


@pytest.mark.parametrize("fields", [{"at": "O23"}, {"at": "M14"}, {"at": "O11", "slow_turns": 1}])
def test_the_elf_needs_a_roll_and_two_woods(fields):
    assert len(power_table(ann(name="elf", **fields)).actions()) == 1


@pytest.mark.parametrize(
    ("name", "adds"), [("monk", {"Add 1"}), ("priest", {"Add 1"}), ("knight", {"Add 1", "Add 2"})]
)
def test_the_devout_may_add_to_a_prayer(name, adds):
    table = power_table(ann(name=name, at="M12"))
    table.visit("M13")
    table.roll(2, 3)
    assert set(table.actions()) == {"Keep it", *adds}
    table.take(max(adds))
    assert (table.ann.strength, table.ann.craft) == ((0, 1) if name == "knight" else (1, 0))


def test_the_devout_add_at_the_chapel_and_the_shrine_too():
    chapel = power_table(ann(name="monk", at="O8"))
    chapel.visit("O7")
    chapel.take("Pray")
    chapel.roll(4)
    chapel.choose(KeepRoll, added=1)
    shrine = power_table(ann(name="monk"), lying={"O10": ["shrine"]})
    shrine.visit("O10")
    shrine.roll(4)
    shrine.choose(KeepRoll, added=1)
    assert (chapel.ann.life, shrine.ann.life) == (5, 5)


@pytest.mark.parametrize("name", ["prophetess", "wizard"])
def test_an_empty_hand_is_refilled_but_the_quota_stands(name):
    table = power_table(ann(Spell.DIVINATION, name=name), next_spells=[Spell.ENRICH])
    table.cast(Spell.DIVINATION).settle()
    assert (table.state.hands[ANN], table.castable(ANN)) == ([Spell.ENRICH], set())


@pytest.mark.parametrize("name", ["prophetess", "wizard"])
def test_a_nullified_hand_is_refilled(name):
    table = power_table(
        ann(Spell.NULLIFY), ben(Spell.HEX, Spell.SPEED, name=name), next_spells=[Spell.ENRICH]
    )
    table.settle()
    table.cast(Spell.NULLIFY, on=BEN).settle()
    assert table.state.hands[BEN] == [Spell.ENRICH]


def test_the_prophetess_may_replace_one_card_that_she_draws():
    table = power_table(
        ann(Spell.HEX, name="prophetess", at="O20"), deck=["dragon", "sword", "ogre"]
    )
    table.arrive("O21")
    table.explore()
    table.replace("dragon")
    assert (table.on("O21"), table.state.discards) == (["sword", "ogre"], ["dragon"])
    assert "Replace the Ogre" not in table.actions()


def test_the_prophetess_alone_sees_all_hands():
    table = power_table(ann(Spell.HEX, name="prophetess"), ben(Spell.SPEED))
    assert table.view(ANN).hands == [[Spell.HEX], [Spell.SPEED]]
    assert (table.view(BEN).hands, table.view().hands) == ([None, [Spell.SPEED]], [None, None])


@MARKETS
def test_the_thief_takes_a_purchase_card_for_nothing(start, space, deck):
    table = power_table(ann(name="thief", at=start), deck=deck)
    table.visit(space)
    table.take("Mule")
    assert (table.held(ANN), table.ann.gold, table.state.stock["mule"]) == (["mule"], 1, 3)
    assert "Armour" not in table.actions()


def test_the_thief_helps_himself_on_anothers_market_day():
    table = power_table(ann(gold=0), ben(name="thief"), deck=["market-day"])
    table.visit("O10")
    table.take("Armour", seat=BEN)
    assert table.held(BEN) == ["armour"]


@MARKETS
def test_the_merchant_barters_once_and_sells(start, space, deck):
    table = power_table(ann(name="merchant", at=start, cards=["helmet", "ring", "axe"]), deck=deck)
    table.visit(space)
    table.take("Swap the Helmet")
    assert "Mule" not in table.actions()
    table.take("Armour")
    table.take("Sell the Ring for 3 gold")
    table.take("Sell the Axe for 1 gold")
    assert (table.held(ANN), table.ann.gold) == (["armour"], 5)


def test_the_troll_may_rest_on_a_six():
    table = power_table(ann(name="troll", at="O10", life=3))
    table.roll_to_move(6)
    assert table.destinations == {"O4", "O16"}
    table.take("Stay and heal a life")
    assert (table.ann.space, table.ann.life, table.ann.gold) == ("O10", 4, 1)
    assert table.state.active == BEN


def test_the_troll_moves_on_any_other_roll():
    table = power_table(ann(name="troll", life=3))
    table.roll_to_move(5)
    assert "Stay and heal a life" not in table.actions()


@pytest.mark.parametrize(
    ("name", "die", "way"), [("knight", 1, "good"), ("dark-cultist", 4, "evil")]
)
def test_a_fixed_alignment_withstands_the_mystic_and_the_druid_staff(name, die, way):
    table = power_table(ann(name=name, at="O24", cards=["druid-staff"]))
    assert "Turn neutral" not in table.actions()
    table.visit("O1")
    table.take("The Mystic")
    table.roll(die).settle()
    assert table.ann.alignment == way


def test_the_sage_who_starts_without_a_spell_may_take_one_and_cast_it():
    table = power_table(ann(name="sage"), next_spells=[Spell.HEX])
    assert set(table.actions()) == {"Take a Spell", "No, thanks"}
    table.take("Take a Spell")
    assert table.castable(ANN) == {"Cast Hex"}
    assert "Take a Spell" not in power_table(ann(Spell.HEX, name="sage")).actions()


def test_the_sage_alone_sees_the_tops_of_the_decks():
    table = power_table(ann(), ben(name="sage"), deck=["dragon"], next_spells=[Spell.HEX])
    assert (table.view(BEN).top_card, table.view(BEN).top_spell) == ("dragon", Spell.HEX)
    assert (table.view(ANN).top_card, table.view(ANN).top_spell) == (None, None)


def test_the_sage_redoes_the_movement_roll_once_and_fate_cannot_change_it():
    table = power_table(ann(Spell.HEX, name="sage", fate=3))
    table.roll_to_move(1)
    table.take("Roll again for free", 3)
    assert (table.destinations, len(table.actions()), table.ann.fate) == ({"O6", "O12"}, 2, 3)


def test_a_toad_has_no_second_sight():
    table = power_table(
        ann(Spell.HEX, name="prophetess", toad=Toad()), ben(name="sage", toad=Toad())
    )
    assert (table.view(ANN).hands[BEN], table.view(BEN).top_card) == (None, None)
