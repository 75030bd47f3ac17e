"""TA-8, TA-9, TA-11: the spaces of the Outer and Middle Regions."""

import pytest

from app.games.talisman.data.board import SPACES, opposite
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Alignment, Asset, Reach
from app.games.talisman.state.pieces import Toad
from tests.games.talisman.tables import ANN, BEN, Role, name_of, table_with
from tests.support.text import english

DRAWS = {
    ("Fields", 1): "O2 O8 O12 O14 O20 O24",
    ("Woods", 1): "O4 O11 O17 M14",
    ("Sentinel", 1): "O5",
    ("Hills", 1): "O6 O15 M4",
    ("Plains", 1): "O10 O16 O18 O22",
    ("Ruins", 2): "O21",
    ("Portal of Power", 1): "M1",
    ("Hidden Valley", 3): "M3",
    ("Cursed Glade", 1): "M5",
    ("Runes", 1): "M6 M8 M15",
    ("Desert", 1): "M10 M12",
    ("Oasis", 2): "M11",
}


def visitor(space, *cards, **fields):
    """Ann's Assassin, with a counter of each kind, has no ability that a space knows of."""
    table = table_with("assassin", Role("troll", at="I1"))
    table.arrange(**{"strength": 1, "craft": 1, "life": 3, "fate": 0} | fields)
    table.give(*cards)
    table.land(space)
    return table


def differences(table):
    """From a `visitor` who has just arrived."""
    ann = table.ann
    usual = {"strength": 1, "craft": 1, "life": 3, "fate": 0, "gold": 1, "missed_turns": 0}
    usual |= {"offer": None, "toad": None, "enslaved": False, "alignment": Alignment.EVIL}
    found = {name: getattr(ann, name) for name in usual if getattr(ann, name) != usual[name]}
    extras = {"spells": len(table.state.hands[ANN]), "cards": table.held()}
    return found | {name: value for name, value in extras.items() if value}


@pytest.mark.parametrize(
    ("space", "name", "cards"),
    [(space, *kind) for kind, spaces in DRAWS.items() for space in spaces.split()],
)
def test_ta8_ta9_a_drawing_space_draws_its_number(space, name, cards):
    table = table_with("thief", deck=["wolf"] * 4)
    table.land(space)
    assert (english(SPACES[space].name), table.on(space)) == (name, ["wolf"] * cards)


def test_ta8_ta9_ta10_no_other_space_draws():
    drawing = {space for space, terrain in SPACES.items() if terrain.draw}
    assert drawing == set(" ".join(DRAWS.values()).split())


def test_ta8_the_smith_sells_any_number():
    table = visitor("O1", gold=6)
    table.take("The Smith")
    prices = {"helmet": 2, "sword": 2, "axe": 3, "shield": 3, "armour": 4}
    assert table.labels()[:-1] == [
        f"{name_of(name)} for {price} gold" for name, price in prices.items()
    ]
    table.take("Armour for 4 gold")
    table.take("Sword for 2 gold")
    assert (table.held(), table.ann.gold, table.state.active) == (["armour", "sword"], 0, BEN)


@pytest.mark.parametrize(("space", "healer", "lives"), [("O1", "Healer", 3), ("O13", "Doctor", 2)])
def test_ta8_a_life_costs_a_gold_and_the_doctor_heals_two_at_most(space, healer, lives):
    table = visitor(space, life=1, gold=5)
    table.take(f"The {healer}")
    assert table.labels()[0] == f"Buy {lives} lives for {lives} gold"
    table.take(f"Buy {lives} lives for {lives} gold")
    assert (table.ann.life, table.ann.gold) == (1 + lives, 5 - lives)


@pytest.mark.parametrize(
    ("die", "result"),
    [
        (1, {}),
        (2, {"alignment": Alignment.NEUTRAL}),
        (3, {"alignment": Alignment.NEUTRAL}),
        (4, {"alignment": Alignment.GOOD}),
        (5, {"alignment": Alignment.NEUTRAL, "craft": 2}),
        (6, {"alignment": Alignment.NEUTRAL, "spells": 1}),
    ],
)
def test_ta8_the_mystic(die, result):
    table = visitor("O1", alignment=Alignment.NEUTRAL)
    table.take("The Mystic")
    table.roll(die).keep()
    assert differences(table) == result


@pytest.mark.parametrize(("space", "alignment"), [("O3", Alignment.GOOD), ("O7", Alignment.EVIL)])
def test_ta8_the_graveyard_wounds_the_good_and_the_chapel_the_evil(space, alignment):
    assert visitor(space, alignment=alignment).ann.life == 2


def test_ta8_the_neutral_buy_fate_at_the_graveyard():
    table = visitor("O3", alignment=Alignment.NEUTRAL, gold=5)
    table.take("Buy 3 fate for 3 gold")
    assert (table.ann.fate, table.ann.gold) == (3, 2)


def test_ta8_the_neutral_buy_lives_at_the_chapel():
    table = visitor("O7", alignment=Alignment.NEUTRAL, gold=2, life=1)
    table.take("Buy 2 lives for 2 gold")
    assert (table.ann.life, table.ann.gold) == (3, 0)


def test_ta8_the_evil_refill_fate_at_the_graveyard():
    table = visitor("O3")
    table.take("Refill your fate")
    assert differences(table) == {"fate": 3}


def test_ta8_the_good_are_healed_at_the_chapel():
    table = visitor("O7", alignment=Alignment.GOOD, life=1)
    table.take("Be healed")
    assert (table.ann.life, table.ann.gold) == (4, 1)


@pytest.mark.parametrize(
    ("die", "result"), [(1, {}), (4, {}), (5, {"fate": 1}), (6, {"spells": 1})]
)
def test_ta8_praying_at_the_graveyard(die, result):
    table = visitor("O3")
    table.take("Pray")
    table.roll(die).keep()
    assert differences(table) == result


@pytest.mark.parametrize(
    ("die", "result"), [(1, {}), (4, {}), (5, {"life": 4}), (6, {"spells": 1})]
)
def test_ta8_praying_at_the_chapel(die, result):
    table = visitor("O7", alignment=Alignment.GOOD)
    table.take("Pray")
    table.roll(die).keep()
    assert differences(table) == result | {"alignment": Alignment.GOOD}


@pytest.mark.parametrize(
    ("space", "die", "stat", "value"),
    [("O9", 1, Asset.CRAFT, 4), ("O23", 1, Asset.STRENGTH, 4), ("O19", 2, Asset.STRENGTH, 3)],
)
def test_ta8_the_crags_the_forest_and_the_tavern_have_a_creature(space, die, stat, value):
    table = visitor(space)
    table.roll(die).keep()
    assert (table.state.fight.stat, table.state.fight.foes[0].value) == (stat, value)


@pytest.mark.parametrize(("space", "prize"), [("O9", "strength"), ("O23", "craft")])
@pytest.mark.parametrize("die", range(2, 7))
def test_ta8_the_crags_and_the_forest(space, prize, die):
    table = visitor(space)
    table.roll(die).keep()
    lost = {"missed_turns": 1}
    assert differences(table) == {2: lost, 3: lost, 4: {}, 5: {}, 6: {prize: 2}}[die]


def test_ta8_the_alchemist_pays_a_gold_for_each_object():
    table = visitor("O13", "sword", "ring")
    table.take("The Alchemist")
    table.take("Sell the Ring for 1 gold")
    table.take("Sell the Sword for 1 gold")
    assert differences(table) == {"gold": 3}


@pytest.mark.parametrize(
    ("die", "result"),
    [
        (1, {"toad": Toad(), "gold": 0}),
        (2, {"strength": 0}),
        (3, {"craft": 0}),
        (4, {"craft": 2}),
        (5, {"strength": 2}),
        (6, {"spells": 1}),
    ],
)
def test_ta8_the_enchantress(die, result):
    table = visitor("O13")
    table.take("The Enchantress")
    table.roll(die).keep()
    assert differences(table) == result


@pytest.mark.parametrize(
    ("die", "result"),
    [
        (1, {"missed_turns": 1}),
        (3, {"gold": 0}),
        (4, {"gold": 2}),
        (5, {"offer": Reach.OUTER}),
        (6, {"offer": Reach.FERRY}),
    ],
)
def test_ta8_the_tavern(die, result):
    table = visitor("O19")
    table.roll(die).keep()
    assert differences(table) == result


def test_ta9_the_river_is_crossed_both_ways():
    banks = "23 24 1 2,2 3,3 4 5,5 6,6 7 8 9,9,10,10 11,11 12 13 14,14 15,15 16 17,17 18,"
    banks += "18 19 20 21,21,21 22,22 23"
    for number, bank in enumerate(banks.split(","), 1):
        assert opposite(f"M{number}") == [f"O{outer}" for outer in bank.split()]
    assert opposite("O21") == ["M13", "M14", "M15"]


@pytest.mark.parametrize(
    ("choice", "result"), [("Pay him 1 gold", {"gold": 0}), ("Lose a life", {"life": 2})]
)
def test_ta9_the_black_knight_takes_a_gold_or_a_life(choice, result):
    table = visitor("M2")
    table.take(choice)
    assert differences(table) == result


def test_ta9_the_black_knight_takes_a_life_from_the_penniless():
    assert visitor("M2", gold=0).ann.life == 2


def test_ta9_in_the_cursed_glade_objects_add_nothing_and_no_spell_is_cast():
    table = table_with("thief", deck=["ogre"])
    table.give("sword", "magic-belt", "unicorn")
    table.deal(Spell.PSIONIC_BLAST)
    table.land("M5")
    assert table.labels() == ["Fight!"]
    table.fight(3, 1)
    assert table.state.last_fight.attacker.total == 3 + 1 + 3


@pytest.mark.parametrize("space", ["M6", "M8", "M15"])
def test_ta9_the_runes_add_two_to_a_creature(space):
    table = table_with("thief", deck=["wolf"])
    table.land(space)
    table.fight(6, 1)
    assert table.state.last_fight.defender.total == 2 + 2 + 1


@pytest.mark.parametrize(
    ("dice", "result"),
    [((2, 3, 2), {"life": 2, "cards": ["maiden"]}), ((3, 1, 6), {"cards": ["prince"]})],
)
def test_ta9_the_chasm_is_rolled_for_oneself_and_each_follower(dice, result):
    table = visitor("M7", "maiden", "prince")
    table.roll(*dice).keep()
    assert differences(table) == result


@pytest.mark.parametrize("space", ["M10", "M12"])
def test_ta9_the_desert_costs_a_life(space):
    assert differences(visitor(space)) == {"life": 2}


@pytest.mark.parametrize(
    ("total", "result"),
    [
        (2, {"life": 1}),
        (3, {"life": 2}),
        (5, {"enslaved": True}),
        (6, {"strength": 2}),
        (7, {"craft": 2}),
        (8, {"spells": 1}),
        (9, {"spells": 1}),
        (10, {"cards": ["talisman"]}),
        (11, {"fate": 2}),
        (12, {"life": 5}),
    ],
)
def test_ta9_the_temple(total, result):
    table = visitor("M13")
    table.roll(total // 2, total - total // 2).keep()
    assert differences(table) == result


def test_ta9_a_four_at_the_temple_costs_a_follower_of_ones_choice():
    table = visitor("M13", "maiden", "prince")
    table.roll(2, 2).keep()
    table.take("Lose the Prince")
    assert table.held() == ["maiden"]


def test_ta9_the_castle_heals_for_gold():
    table = visitor("M16", life=1, gold=5)
    table.take("Buy 3 lives for 3 gold")
    assert differences(table) == {"life": 4, "gold": 2}


@pytest.mark.parametrize("royal", ["prince", "princess"])
def test_ta9_the_castle_heals_two_for_free_with_a_royal_follower(royal):
    table = visitor("M16", royal, life=1)
    table.decline()
    table.take("Buy 1 life for 1 gold")
    assert (table.ann.life, table.ann.gold) == (4, 0)


@pytest.mark.parametrize("space", ["O1", "O3", "O13", "M9", "M16"])
def test_ta11_a_service_may_be_declined(space):
    table = visitor(space)
    table.decline()
    assert (differences(table), table.state.active) == ({}, BEN)


@pytest.mark.parametrize("space", ["O9", "O19", "O23", "M7", "M13"])
def test_ta11_other_spaces_are_compulsory(space):
    assert visitor(space).labels() in (["Roll the die"], ["Roll the dice"])


def test_ta11_a_four_at_the_temple_does_nothing_without_a_follower():
    table = visitor("M13")
    table.roll(2, 2).keep()
    assert (differences(table), table.state.active) == ({}, BEN)
