from tests.games.cauldron_quest.tables import roll_block, roll_charm, roll_move, table_with
from tests.support.table import NAMES


def hint(table, seat=0):
    table.actions()
    action = table.match.hint(seat)
    return action and action.offer.label.plain(NAMES)


def test_it_brings_an_ingredient_in_when_it_can():
    table = table_with("A7", revealed=[1])
    roll_move(table, 3)
    assert hint(table).endswith("to the cauldron")


def test_it_looks_for_the_recipe_first():
    table = table_with()
    roll_charm(table)
    assert hint(table) == "Reveal"


def test_it_swaps_an_ingredient_with_a_decoy_near_the_cauldron():
    table = table_with("A0", "cauldron", "cauldron", "D9", revealed=[1, 4])
    roll_charm(table)
    assert hint(table) == "Swap"


def test_it_takes_the_last_chance_but_never_out_of_turn():
    table = table_with("C6", revealed=[1], blocked="ABCDE")
    roll_block(table)
    assert hint(table, 0) == "Open the Leaf path"
    assert hint(table, 1) is None
