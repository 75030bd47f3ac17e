from tests.games.talisman.tables import table_with
from tests.support.text import english


def test_the_sentinel_has_a_bridge_and_gold_is_told_where_it_lies():
    table = table_with("thief")
    table.state.gold_lying["O5"] = 2
    board = table.description()
    assert list(map(english, board.places["O5"].things)) == ["2 gold"]
    assert [(way.to, english(way.how)) for way in board.places["O5"].exits[:3]] == [
        ("O6", "clockwise"),
        ("O4", "anticlockwise"),
        ("M4", "over the bridge"),
    ]
    assert "At the Sentinel: 2 gold." in map(english, board.notes)
