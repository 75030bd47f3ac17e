from tests.games.cauldron_quest.tables import table_with
from tests.support.text import english


def test_a_bottle_is_named_once_it_is_revealed():
    table = table_with("A3", "B4", revealed=[2], blocked="C")
    board = table.description()
    pieces = [(english(piece.name), piece.place) for piece in board.pieces]
    assert pieces[:2] == [
        ("bottle 1 (not revealed)", "A3"),
        (f"the {english(table.state.recipe[1].term)} (in the recipe)", "B4"),
    ]
    assert pieces[-1] == ("a blocker", "C7")
    assert table.ways_from("A3") == [("Moon 2", None), ("the Moon crossing", None)]
