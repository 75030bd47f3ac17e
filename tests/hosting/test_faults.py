import re
import resource
import signal

from tests.chaos import Plan, run
from tests.support.server import Server, eventually


def test_a_short_spell_of_chaos_loses_and_doubles_nothing(cluster, tmp_path):
    report = run(
        Plan(servers=2, rooms=3, slow_rooms=1, kills=8, database_crashes=1), cluster, tmp_path
    )
    assert report.faults == []
    assert min(report.acknowledged_moves, report.chat_lines, report.bot_moves) > 0
    assert min(report.notifications, report.deadlines_enforced) > 0


def test_with_the_database_down_players_are_told_and_play_resumes(cluster, tmp_path):
    with Server(cluster.url, tmp_path) as server, server.visitor() as ann:
        room = server.new_game()
        ann.http.get(room.created["seats"][0]["url"])
        with ann.socket(room.id) as socket:
            offer = re.search(r'data-action="(.+?)"', socket.news())[1]
            cluster.crash()
            assert "database is down" in socket.ask("act", offer=offer)["refused"]
            for path in ("/healthz", room.path, f"/rooms/{room.id}"):
                response = server.http.get(path)
                assert (response.status_code, "Your game is safe" in response.text) == (503, True)
            cluster.start()
            assert socket.ask("act", offer=offer) == {"done": "act"}
        assert room.read()["move"] == 1
    assert "Traceback" not in server.log_file.read_text()


def test_with_the_disk_full_nothing_is_half_applied_and_bots_resume(sqlite_url, tmp_path, sql):
    with Server(sqlite_url, tmp_path, bot_pace=0.02) as server, server.visitor() as ann:
        room = server.new_game()
        before = room.read(0)
        bots = server.bot_table(ann, "andor-family", bots=2, host_plays=False)
        with ann.socket(bots) as watcher:
            unlimited = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
            resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (0, unlimited[1]))
            watcher.await_news("its disk is full")
            refused = room.act(0, before["actions"][0]["id"])
            assert (refused.status_code, "disk is full" in refused.json()["detail"]) == (503, True)
            assert room.read(0) == before

            ((last,),) = sql(sqlite_url, f"SELECT max(number) FROM moves WHERE room_id = '{bots}'")
            resource.prlimit(server.pid, resource.RLIMIT_FSIZE, unlimited)
            watcher.await_move(last + 1)
        assert room.act(0, before["actions"][0]["id"]).json()["move"] == 1


def test_after_a_restart_bots_resume_unasked_and_damaged_rooms_harm_no_other(
    sqlite_url, tmp_path, sql
):
    with Server(sqlite_url, tmp_path, bot_pace=60) as server, server.visitor() as ann:
        rooms = []
        for _ in range(5):
            rooms.append(ann.open_table("Ann"))
            with ann.socket(rooms[-1]) as socket:
                socket.ask("add-bot")
                socket.ask("set-option", option="first_seat", value="1")
                socket.ask("start")
        cookies = ann.http.cookies
        server.stop(signal.SIGKILL)
    torn, garbled, unknown, bad_options, sound = rooms
    sql(sqlite_url, f"UPDATE moves SET keyframe = 99 WHERE room_id = '{torn}'")
    sql(sqlite_url, f"UPDATE moves SET position = x'00' WHERE room_id = '{garbled}'")
    sql(sqlite_url, f"UPDATE rooms SET game = 'chess' WHERE id = '{unknown}'")
    sql(sqlite_url, f"UPDATE rooms SET options = '{{' WHERE id = '{bad_options}'")

    with Server(sqlite_url, tmp_path, heartbeat=0.1) as server:
        eventually(lambda: sql(sqlite_url, f"SELECT 1 FROM rooms WHERE id = '{sound}' AND NOT due"))
        assert server.log_file.read_text().count("cannot be read") == 4
        # A move is on disk a moment before the server shows it.
        eventually(lambda: server.http.get(f"/api/rooms/{sound}").json()["waiting_for"] == [0])
        for room_id in (torn, garbled, unknown, bad_options):
            assert "cannot be read" in server.http.get(f"/api/rooms/{room_id}").json()["detail"]
        server.http.cookies = cookies
        assert sound in server.http.get("/").raise_for_status().text


def test_a_timer_runs_out_after_a_restart_with_nobody_there(sqlite_url, tmp_path, sql):
    expired = "SELECT number FROM moves WHERE action = 'expiry'"
    with Server(sqlite_url, tmp_path) as server:
        room = server.new_game(("Ann", "Ben", "Cy"), "talisman", reaction_pause=2)
        room.play_until(lambda _: sql(sqlite_url, "SELECT 1 FROM rooms WHERE due"))
        server.stop(signal.SIGKILL)
        assert sql(sqlite_url, expired) == []
        server.start()
        eventually(lambda: sql(sqlite_url, expired))
