from tests.games.star_shield.tables import add_creature, bare_board, item, lay
from tests.support.text import english


def test_a_destroyed_bridge_is_no_longer_a_way():
    table = bare_board()
    assert ("space 47", "over the bridge") in table.ways_from("46")
    table.state.broken_bridges = 1
    board = table.description()
    assert "47" not in [way.to for way in board.places["46"].exits]
    assert "The bridge between 46 and 47 is destroyed." in map(english, board.notes)


def test_a_number_is_a_strength_on_a_figure_but_not_on_a_token():
    table = bare_board()
    add_creature(table, "skral", 19)
    lay(table, 20, item("wineskin"))
    table.state.creatures_beaten = 1
    pieces = table.description().pieces
    named = [(english(piece.name), piece.place) for piece in pieces if piece.seat is None]
    assert named == [("skral (strength 6)", "19"), ("wineskin (2)", "20")]
