from tests.games.cauldron_quest.tables import roll_block, roll_charm, roll_move, table_with
from tests.support.text import english


def hint(table, seat=0):
    table.actions()
    action = table.match.hint(seat)
    return action and english(action.offer.label)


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


def test_it_frees_a_found_ingredient_in_anyones_turn():
    table = table_with("C6", revealed=[1], blocked="C")
    assert [hint(table, seat) for seat in (0, 1)] == ["Open the Leaf path"] * 2


def test_it_never_spends_the_spell_breaker_on_a_hidden_bottle_or_a_short_detour():
    for table in table_with("C6", blocked="C"), table_with("C0", revealed=[1], blocked="C"):
        roll_move(table, 3)
        assert hint(table, 0).startswith("Move")
        assert hint(table, 1) is None


def test_it_takes_the_last_chance_in_anyones_turn():
    table = table_with("C6", blocked="ABCDE")
    assert hint(table, 1) is None
    roll_block(table)
    assert [hint(table, seat) for seat in (0, 1)] == ["Open the Leaf path"] * 2
