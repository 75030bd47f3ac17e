import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests.support.server import ApiRoom, Server, eventually


@contextmanager
def two_servers(url, folder, **settings):
    """They start together, on a database that has no tables yet."""
    one, other = (Server(url, folder, heartbeat=1, **settings).launch() for _ in range(2))
    with one, other:
        yield one, other
    assert "Traceback" not in one.log_file.read_text()


def test_moves_chat_lobby_and_presence_reach_the_other_server_once_and_in_order(
    postgres_url, tmp_path, sql
):
    with (
        two_servers(postgres_url, tmp_path) as (one, other),
        one.visitor() as ann,
        other.visitor() as ben,
    ):
        room_id = ann.open_table("Ann")
        with ann.socket(room_id) as host, ben.socket(room_id) as guest:
            host.await_news("1 guest")
            guest.ask("join", name="Ben")
            assert "Away" not in host.await_news("Ben")

            def chatter(socket, name):
                return [socket.ask("say", text=f"{name}-{n}.") for n in range(15)]

            with ThreadPoolExecutor() as pool:
                replies = list(pool.map(chatter, (host, guest), "ab"))
            assert replies == [[{"done": "say"}] * 15] * 2
            # Far longer than a notice could carry.
            host.ask("say", text="🎲" * 999 + "!")
            stored = [
                text for (text,) in sql(postgres_url, "SELECT text FROM chat ORDER BY number")
            ]
            for socket in (host, guest):
                assert re.findall(r"[ab]-\d+\.", socket.await_news("🎲!")) == stored[:30]

            host.ask("start")
            offer = re.search(r'data-action="(.+?)"', host.news())[1]
            guest.await_news('data-move="0"')
            host.ask("act", offer=offer)
            assert guest.await_news('data-move="1"').count("data-move=") == 1

            # What is said while nobody is listening for notices still arrives.
            listening = (
                "FROM pg_stat_activity WHERE query LIKE 'LISTEN%%' AND datname = current_database()"
            )
            assert (
                len(sql(postgres_url, f"SELECT pg_terminate_backend(pid, 5000) {listening}")) == 2
            )
            host.ask("say", text="In the gap")
            guest.await_news("In the gap")

            host.news()
            other.stop(signal.SIGKILL)
            host.await_news("Away")
        other.start()

        room = one.new_game()
        for move in range(12):
            here = room.via((one, other)[move % 2])
            document = here.read()
            assert document["move"] == move
            seat = document["waiting_for"][0]
            action = here.hint(seat)
            assert room.via((other, one)[move % 2]).act(seat, action).status_code == 200
            assert here.act(seat, action).status_code == 409


def test_a_bot_moves_once_and_goes_on_when_its_server_dies(postgres_url, tmp_path, sql):
    with (
        two_servers(postgres_url, tmp_path, bot_pace=0.02) as (one, other),
        one.visitor() as ann,
    ):
        room_id = one.bot_table(ann, "andor-family", bots=2, host_plays=False)
        with ann.socket(room_id, via=other) as watcher:
            watcher.await_move(5)
            one.stop(signal.SIGKILL)
            ((last,),) = sql(postgres_url, "SELECT max(number) FROM moves")
            watcher.await_move(last + 3)
    actions = [action for (action,) in sql(postgres_url, "SELECT action FROM moves")]
    assert len(set(actions)) == len(actions)


def workers_of(server):
    children = Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()
    return [
        int(pid) for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
    ]


def test_workers_share_rooms_and_metrics_and_a_dead_one_is_replaced(postgres_url, tmp_path):
    fresh_connections = httpx.Limits(max_keepalive_connections=0)
    with (
        Server(postgres_url, tmp_path, workers=2, metrics="on") as server,
        httpx.Client(
            base_url=server.url, limits=fresh_connections, trust_env=False, timeout=30
        ) as http,
    ):
        room = ApiRoom(http, server.new_game().created)
        workers = workers_of(server)
        assert len(workers) == 2
        for frozen in workers:
            os.kill(frozen, signal.SIGSTOP)
            goal = room.read()["move"] + 3
            room.play_until(lambda document, goal=goal: document["move"] == goal)
            os.kill(frozen, signal.SIGCONT)
        assert 'questroom_moves_total{game="cauldron-quest"} 7.0' in http.get("/metrics").text

        os.kill(workers[0], signal.SIGKILL)
        eventually(lambda: len(set(workers_of(server)) - set(workers)) == 1)
        room.play_until(lambda document: document["move"] == 9)


def test_signals_and_the_link_to_the_call_reach_the_other_server_once(postgres_url, tmp_path):
    with (
        two_servers(postgres_url, tmp_path) as (one, other),
        one.visitor() as ann,
        other.visitor() as ben,
    ):
        room_id = ann.open_table("Ann")
        with ann.socket(room_id) as host, ben.socket(room_id) as guest:
            guest.ask("join", name="Ben")
            host.ask("start")
            offer = re.search(r'data-action="(.+?)"', host.news())[1]
            guest.await_move(0)
            guest.ask("point", spot="wizard")
            eventually(lambda: guest.ask("suggest", offer=offer).get("done"))
            eventually(lambda: host.ask("ping") and len(host.signals) >= 2)
            assert [signal["subject"] for signal in host.signals] == ["wizard", offer]
            guest.ask("react", reaction="wonder")
            eventually(lambda: host.ask("ping") and len(host.signals) >= 3)
            assert [signal["reaction"] for signal in host.signals[2:]] == ["wonder"]
            host.ask("pin-call", link="example.org/ours")
            guest.await_news("https://example.org/ours")
