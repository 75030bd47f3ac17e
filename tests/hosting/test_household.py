"""With the limits on, people and programs behind one address are never refused."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import httpx
import pytest

from app import paths
from app.web import rate_limits
from app.web.assets import VERSION
from tests.support.game_files import SAMPLE, upload
from tests.support.server import PATIENCE, ApiRoom, Server

PEOPLE = 10
FILES = [
    f"/static/{VERSION}/{file.relative_to(paths.STATIC).as_posix()}"
    for pattern in ("js/*.js", "css/*.css", "vendor/htmx/*.js", "vendor/alegreya*/*.woff2")
    for file in paths.STATIC.glob(pattern)
]


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limited")
    with Server(f"sqlite:///{folder / 'db'}", folder, rate_limits="on") as running:
        yield running


def play_and_replay(server, together):
    with server.visitor() as person:
        person.http.timeout = 6 * PATIENCE

        def fetch(path):
            return person.http.get(path).raise_for_status()

        together.wait(6 * PATIENCE)
        room_id = person.open_table("Ann")
        with ThreadPoolExecutor(6) as connections:
            list(connections.map(fetch, FILES))

        with person.socket(room_id) as socket:
            replies = [socket.ask("start")]
            for _ in range(10):
                replies.append(socket.ask("hint"))
                replies.append(socket.ask("act", offer=replies[-1]["hint"]))
                replies.append(socket.ask("say", text="Your turn"))
                replies.append(socket.ask("point", spot="wizard"))
                fetch(f"/rooms/{room_id}/account")
        assert [reply for reply in replies if "refused" in reply] == []

        form = {"data": {"name": "Ann"}, "files": {"file": SAMPLE.read_bytes()}}
        replay = person.http.post("/replays", **form).raise_for_status().url.path
        for move in range(50):
            fetch(f"{replay}/content?move={move}")
        for page in ("dice", "screen", "file", "file", "file"):
            fetch(re.sub("replay$", page, replay))


def test_a_household_of_ten_does_everything_at_once(limited):
    together = Barrier(PEOPLE)
    with ThreadPoolExecutor(PEOPLE) as people:
        list(people.map(lambda _: play_and_replay(limited, together), range(PEOPLE)))


def test_a_program_that_polls_without_a_pause_is_slowed_and_not_refused(limited):
    created = limited.new_game().created

    def poll(_):
        with httpx.Client(base_url=limited.url, timeout=PATIENCE, trust_env=False) as http:
            return {ApiRoom(http, created).read(0)["move"] for _ in range(20)}

    with ThreadPoolExecutor(32) as threads:
        assert list(threads.map(poll, range(32))) == [{0}] * 32


def test_one_game_may_be_downloaded_any_number_of_times(limited):
    path = f"/api/rooms/{upload(limited, SAMPLE.read_bytes()).json()['id']}/file"
    assert {
        limited.http.get(path).status_code for _ in range(rate_limits.DOWNLOADS.per_minute + 1)
    } == {200}
