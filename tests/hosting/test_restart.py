import signal

from tests.support.server import Server


def test_after_kill_9_every_acknowledged_move_is_there_and_play_goes_on(database_url, tmp_path):
    with Server(database_url, tmp_path) as server:
        room = server.new_game()
        seat, before = room.play_until(lambda document: document["move"] == 35)
        server.stop(signal.SIGKILL)
        server.start()
        assert room.read(seat) == before
        assert room.act(seat, before["actions"][0]["id"]).status_code == 200


def test_no_credential_is_stored_or_logged(sqlite_url, tmp_path):
    with Server(sqlite_url, tmp_path) as server, server.visitor() as visitor:
        room = server.new_game()
        visitor.http.get(room.created["seats"][0]["url"])
        with visitor.socket(room.id) as socket:
            link = socket.ask("make-link", member=0)["content"]
        secrets = [
            room.created["seats"][0]["token"],
            visitor.http.cookies["questroom"],
            link.partition("/seat/")[2].partition('"')[0],
        ]
    written = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert room.id.encode() in written
    assert [secret for secret in secrets if secret.encode() in written] == []
