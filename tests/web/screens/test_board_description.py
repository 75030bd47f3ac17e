from selectolax.lexbor import LexborHTMLParser

HOSTILE = "<img src=x>"


def description_for(visitor, room_id):
    response = visitor.http.get(f"/rooms/{room_id}/account").raise_for_status()
    return LexborHTMLParser(response.text)


def test_a_player_hears_of_their_own_place_first_and_a_spectator_of_the_pieces(server):
    room = server.new_game((HOSTILE, "Ben"), "andor-family")
    with server.visitor() as visitor:
        assert description_for(visitor, room.id).css_first("h3").text() == "Where the pieces are"
        visitor.http.get(room.created["seats"][0]["url"])
        description = description_for(visitor, room.id)
    assert description.css_first("h3").text() == "You are at Rietburg"
    assert [item.text() for item in description.css("#description-own-1 li")] == [
        "Castle Green: fog.",
        "Lark Rise: fog.",
        "King's Pasture: fog.",
    ]
    assert (
        description.css_first("#description-pieces li").text().endswith(f"({HOSTILE}): Rietburg.")
    )


def test_an_area_keeps_its_id_while_others_are_explored(server):
    room = server.new_game(game="grail-quest", map="unknown")

    def areas():
        parts = description_for(server, room.id).css("#description-places details")
        return {part.id: part.css_first("summary").text() for part in parts}

    before = areas()
    room.play_until(lambda document: document["result"] or document["move"] >= 60)
    assert before.items() < areas().items()


def test_a_lobby_has_no_board_to_tell_of(server):
    with server.visitor() as visitor:
        response = visitor.http.get(f"/rooms/{visitor.open_table('Ann')}/account")
    assert response.status_code == 409
    assert "The game has not started" in response.text
