def test_a_new_device_is_told_what_followed_its_seat_s_last_move(server):
    room = server.new_game(players=("Ann", "Ben", "Cy", "Di"))
    _, after_ann = room.play_until(lambda document: document["waiting_for"] == [1])
    _, now = room.play_until(lambda document: document["waiting_for"] == [0])
    with server.visitor() as ann, server.visitor() as guest:
        ann.http.get(room.created["seats"][0]["url"])
        with ann.socket(room.id) as own, guest.socket(room.id) as watching:
            assert f"<b>{now['move'] - after_ann['move']} moves</b>" in own.ask("sum-up")["content"]
            assert "<b>3 moves</b>" in own.ask("sum-up", seen=now["move"] - 3)["content"]
            for seen in (now["move"] - 2, 2**62):
                assert own.ask("sum-up", seen=seen) == {"done": "sum-up"}
            assert "$.seen" in own.ask("sum-up", seen=-1)["refused"]
            assert watching.ask("sum-up") == {"done": "sum-up"}
