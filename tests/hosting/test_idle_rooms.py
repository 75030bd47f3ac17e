from tests.support.server import Server, eventually


def test_an_idle_room_leaves_memory_and_is_read_again_when_someone_comes(sqlite_url, tmp_path):
    with Server(sqlite_url, tmp_path, metrics="on", idle_seconds=1, heartbeat=0.1) as server:
        room = server.new_game()
        before = room.read()
        for open_rooms in (1, 0):
            line = f"questroom_open_rooms {open_rooms}.0"
            eventually(lambda line=line: line in server.http.get("/metrics").text)
        assert room.read() == before
