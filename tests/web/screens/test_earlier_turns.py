import pytest
from selectolax.lexbor import LexborHTMLParser


def headings(server, room):
    with server.visitor() as guest, guest.socket(room.id) as socket:
        listing = LexborHTMLParser(socket.ask("list-turns")["content"])
    assert not listing.css("i")
    return [heading.text() for heading in listing.css("button > b")]


def test_each_turn_to_go_back_to_has_its_number(server):
    room = server.new_game(players=("<i>Ann</i>", "Ben"))
    _, first = room.play_until(lambda document: document["waiting_for"] == [1])
    _, second = room.play_until(lambda document: document["waiting_for"] == [0])
    room.act(0, room.hint(0))
    assert headings(server, room) == [
        f"Turn 3, move {second['move'] + 1}",
        f"Turn 2, move {first['move'] + 1}",
        "Turn 1, move 1",
    ]


@pytest.mark.parametrize(
    ("game", "counted"),
    [
        ("andor-family", "Day"),
        ("star-shield", "Day"),
        ("talisman", "Round"),
        ("grail-quest", "Round"),
    ],
)
def test_other_games_count_as_their_tables_do(server, game, counted):
    room = server.new_game(game=game)
    room.play_until(lambda document: document["move"] >= 2)
    assert headings(server, room)[-1] == f"{counted} 1, move 1"
