"""Objects that work outside fights."""

import pytest

from app.games.talisman.data.spells import Spell
from tests.games.talisman.cards.scene import Sheet, draw, dwarf, hero, holding, region
from tests.games.talisman.stage import ANN, BEN

FOUR = ("Sword", "Axe", "Shield", "Ring")


@pytest.mark.parametrize(("card", "gold"), [("Bag of Gold", 2), ("Two Bags of Gold", 3)])
def test_gold_needs_no_free_hand(card, gold):
    scene = draw(card, holds=FOUR)
    assert (scene.sheet(), scene.state.discards) == (Sheet(gold=gold, cards=FOUR), [card])


@pytest.mark.parametrize(("cards", "open_"), [(["Amulet"], False), ([], True)])
def test_the_amulet_stops_spells_both_ways(cards, open_):
    scene = holding(*cards, spells=[Spell.RANDOM], others=[dwarf(spells=[Spell.RANDOM])])
    assert ("Cast Random on Ben" in scene.actions(ANN)) == open_
    assert ("Cast Random on Ann" in scene.actions(BEN)) == open_


def test_the_amulet_bars_the_command_spell_but_is_no_shield_against_it():
    def commands(scene):
        return [label for label in scene.choices() if "Cast" in label]

    assert commands(holding("Amulet", space="I9")) == []
    scene = holding(space="I9", others=[dwarf(holds=["Amulet"])])
    (command,) = commands(scene)
    assert scene.then(command, 4).ben.life == 4


@pytest.mark.parametrize(("alignment", "space"), [("good", "O3"), ("evil", "O7")])
def test_the_cross_wards_off_the_graveyard_and_the_chapel(alignment, space):
    assert holding("Cross", alignment=alignment).land(space).ann.life == 4
    assert holding(alignment=alignment).land(space).ann.life == 3


@pytest.mark.parametrize(("card", "life"), [("Holy Grail", 4), ("Water Bottle", 4), ("Ring", 3)])
@pytest.mark.parametrize("desert", ["M10", "M12"])
def test_water_saves_a_life_in_the_desert(card, life, desert):
    assert holding(card).land(desert).ann.life == life


def test_the_orb_of_knowledge_replaces_one_card():
    scene = holding("Orb of Knowledge", deck=["Dragon", "Wolf"]).land().then("Replace the Dragon")
    assert (scene.on(), scene.state.discards, scene.choices()) == (["Wolf"], ["Dragon"], ["Fight!"])


@pytest.mark.parametrize(("card", "open_"), [("Talisman", True), ("Ring", False)])
def test_the_talisman_opens_the_valley_of_fire(card, open_):
    assert ("I5" in holding(card, space="I4").destinations) == open_


def test_the_wand_keeps_a_spell_in_hand():
    scene = draw("Wand", life=1).then("Take the Wand")
    assert scene.sheet().spells == 1
    scene.then("Cast Healing on Ann", seat=ANN)
    assert (scene.sheet().spells, scene.state.spell_discards) == (1, [Spell.HEALING])
    assert draw("Wand", name="Troll").then("Take the Wand").sheet().spells == 0


@pytest.mark.parametrize(("space", "builds"), [("O11", True), ("O23", True), ("O12", False)])
def test_the_axe_builds_a_raft_among_trees(space, builds):
    assert ("Build a Raft" in holding("Axe", space=space).choices()) == builds


def test_building_a_raft_takes_the_turn_and_the_raft_of_the_stock():
    scene = holding("Axe").then("Build a Raft")
    assert (scene.held(), scene.state.stock["Raft"]) == (["Axe", "Raft"], 0)
    assert (scene.state.active, scene.on("O11")) == (BEN, [])


def test_the_raft_crosses_next_turn():
    scene = draw("Raft", at="O14").then("Take the Raft").idle().then("Go straight across the river")
    assert scene.destinations == {"M9", "M10"}
    scene.go("M10").then("Leave it")
    assert (scene.ann.space, scene.state.discards) == ("M10", ["Raft"])


def test_an_unused_raft_is_gone_after_the_next_turn():
    scene = draw("Raft").then("Take the Raft").idle().land("O16").then("Leave it")
    assert scene.state.discards == ["Raft"]


def test_the_druid_staff_changes_alignment_once_a_turn():
    scene = holding("Druid Staff").then("Turn evil")
    assert scene.ann.alignment == "evil"
    assert "Turn good" not in scene.actions()


@pytest.mark.parametrize(
    ("card", "asset"),
    [("Elixir of Destiny", "fate"), ("Elixir of Might", "strength"), ("Elixir of Wisdom", "craft")],
)
@pytest.mark.parametrize(("die", "life", "gain"), [(1, 3, 0), (2, 4, 1), (5, 4, 1), (6, 4, 2)])
def test_an_elixir(card, asset, die, life, gain):
    scene = holding(card).then(f"Use the {card}").roll(die)
    assert (scene.sheet(), scene.state.discards) == (Sheet(life=life, **{asset: gain}), [card])


def test_the_flying_carpet_flies_on_a_6():
    assert "Fly the Carpet" not in holding("Flying Carpet").then("Roll to move", 5).choices()
    scene = holding("Flying Carpet").then("Roll to move", 6).then("Fly the Carpet")
    assert scene.destinations == region("O", 24, without="O11")
    assert (scene.go("O20").ann.space, scene.held()) == ("O20", ["Flying Carpet"])


def test_the_hearth_rune_is_left_behind_on_the_way_home():
    scene = holding("Hearth Rune", space="M4").then("Drop the Hearth Rune and go to the City")
    assert (scene.ann.space, scene.on("M4"), scene.held()) == ("O13", ["Hearth Rune"], [])


def reroll_with_the_orb(*dice):
    scene = holding("Orb of Destiny", fate=3, space="O16").then("Roll to move", 1)
    return scene.then("Reroll the 1 with the Orb of Destiny", *dice)


def test_the_orb_of_destiny_rerolls_with_two_dice():
    scene = reroll_with_the_orb(2, 5)
    assert scene.choices() == ["Use the 2", "Use the 5"]
    assert scene.then("Use the 2").destinations == {"O14", "O18"}
    assert scene.sheet() == Sheet(fate=2, cards=("Orb of Destiny",))


def test_a_double_breaks_the_orb_of_destiny():
    scene = reroll_with_the_orb(3, 3)
    assert (scene.sheet(), scene.destinations) == (Sheet(), {"O13", "O19"})


@pytest.mark.parametrize(
    ("loss", "strength", "craft"),
    [("2 Strength", 2, 0), ("1 Strength and 1 Craft", 1, 1), ("2 Craft", 0, 2)],
)
def test_the_rod_of_ruin_takes_two_counters(loss, strength, craft):
    scene = holding("Rod of Ruin", others=[dwarf(space="M4", strength=3, craft=3)])
    scene.then("Use the Rod of Ruin").then(f"Ben loses {loss}")
    assert (scene.ben.strength, scene.ben.craft, scene.held()) == (3 - strength, 3 - craft, [])


@pytest.mark.parametrize(
    ("die", "after"),
    [
        (1, Sheet(life=3)),
        (2, Sheet(life=3)),
        (3, Sheet(missed=1)),
        (4, Sheet(gold=3)),
        (5, Sheet(spells=1)),
        (6, Sheet(cards=("Talisman",))),
    ],
)
def test_the_casket(die, after):
    scene = holding("Casket").then("Use the Casket").roll(die)
    assert (scene.sheet(), scene.state.discards) == (after, ["Casket"])


def test_the_casket_is_opened_in_your_own_turn_only():
    scene = holding(others=[dwarf(holds=["Casket", "Elixir of Might"])])
    assert list(scene.actions(BEN)) == ["Use the Elixir of Might", "Wait for my Spells again"]


def test_the_pouch_and_its_content_are_beyond_the_limit_and_still_work():
    scene = holding("Concealed Pouch", *FOUR, deck=["Map", "Wolf"])
    scene.then("Put the Ring in the Pouch").land().then("Take the Map")
    assert (len(scene.held()), scene.state.active) == (6, BEN)
    scene.idle().land()
    assert "Put the Map in the Pouch" not in scene.actions()
    assert scene.fight(1, 1).scores == (6, 3)


def test_the_pouch_holds_one_object():
    scene = holding("Concealed Pouch", "Ring", "Map")
    scene.then("Put the Ring in the Pouch").then("Put the Map in the Pouch")
    assert [card.name for card in scene.ann.cards if card.pouched] == ["Map"]


def test_the_pouch_and_its_content_are_no_reward():
    scene = holding("Concealed Pouch", "Map", "Shovel").then("Put the Map in the Pouch").duel(1, 6)
    assert scene.choices() == ["Take 1 life", "Take the Shovel", "Take 1 gold"]


def test_the_pouch_and_its_content_cannot_be_stolen_or_acquired():
    def hidden_from(ben):
        scene = holding("Concealed Pouch", "Map", "Shovel", others=[ben], name="Elf")
        return scene.then("Put the Map in the Pouch").idle()

    thief = hidden_from(hero("Thief", space="O2")).land("O13").then("Steal from Ann")
    caster = hidden_from(dwarf(spells=[Spell.ACQUISITION])).then("Cast Acquisition on Ann")
    assert thief.choices() == caster.choices() == ["Take the Shovel", "Take 1 gold"]


@pytest.mark.parametrize(("space", "price"), [("O13", 2), ("M16", 4)])
def test_the_golden_statue_finds_a_buyer(space, price):
    scene = holding("Golden Statue").land(space).then(f"Sell the Golden Statue for {price} gold")
    assert scene.sheet() == Sheet(gold=1 + price)


def test_whoever_beats_you_must_take_the_golden_statue():
    scene = holding("Golden Statue", "Map").duel(1, 6)
    assert (scene.sheet(), scene.held(BEN)) == (Sheet(cards=("Map",)), ["Golden Statue"])


@pytest.mark.parametrize(("card", "helps", "other"), [("Map", "I2", "I8"), ("Shovel", "I8", "I2")])
def test_a_tool_takes_2_off_its_own_trial(card, helps, other):
    def comes_out(space, *dice):
        return holding(card, space="I1").go(space).roll(*dice).ann.space

    assert comes_out(helps, 1, 2, 2) == helps
    assert comes_out(helps, 2, 2, 2) == "I1"
    assert comes_out(other, 1, 2, 2) == "M1"
