"""A real server process on loopback, and clients for it."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

ROOT = Path(__file__).parents[2]
PATIENCE = 20


def eventually(condition):
    """Returns its value, once that is true."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return value


def with_plain_names(html):
    return re.sub(r"</?bdi\b[^>]*>", "", html)


class Server:
    def __init__(self, database_url, folder, seed="1", workers=1, hour=3600, **settings):
        self.log_file = folder / "server.log"
        self.port = 0
        self._workers = workers
        self._launched = False
        settings = {"database_url": database_url, "rate_limits": "off", "bot_pace": 0} | settings
        self._environment = {
            **{name: value for name, value in os.environ.items() if "QUESTROOM" not in name},
            **{f"QUESTROOM_{name.upper()}": str(value) for name, value in settings.items()},
            "TEST_SEED": seed,
            "TEST_HOUR": str(hour),
        }

    def __enter__(self):
        self.start()
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)
        return self

    def __exit__(self, *_):
        self.http.close()
        self.stop()

    @property
    def pid(self):
        return self._process.pid

    @property
    def exit_code(self):
        return self._process.returncode

    def launch(self):
        """Starts the process without waiting for it."""
        options = ["--port", str(self.port), "--workers", str(self._workers)]
        command = [sys.executable, "-m", "tests.support.seeded", "serve", *options]
        self._launched = True
        with self.log_file.open("a") as log:
            self._process = subprocess.Popen(
                command,
                cwd=ROOT,
                env=self._environment,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        return self

    def start(self):
        if not self._launched:
            self.launch()
        self._launched = False
        self._read_address(self._process.stdout)

    def _read_address(self, lines):
        for line in lines:
            if address := re.search(r"is at (http://127\.0\.0\.1:(\d+))", line):
                self.url, self.port = address[1], int(address[2])
                return
        raise AssertionError(f"The server did not start:\n{self.log_file.read_text()}")

    def stop(self, how=signal.SIGTERM):
        if self._process.returncode is not None:
            return
        self._process.send_signal(signal.SIGCONT)
        self._process.send_signal(how)
        with self.log_file.open("a") as log:
            log.write(self._process.communicate(timeout=PATIENCE)[0])

    def signal(self, how):
        self._process.send_signal(how)

    def bot_table(self, host, game="cauldron-quest", bots=1, host_plays=True):
        """A started room of the host's, with bots in it."""
        room_id = host.open_table("Ann", game)
        with host.socket(room_id) as socket:
            for _ in range(bots):
                socket.ask("add-bot")
            if not host_plays:
                socket.ask("free-seat", member=0)
            assert socket.ask("start") == {"done": "start"}
        return room_id

    def new_game(self, players=("Ann", "Ben"), game="cauldron-quest", **options):
        body = {"game": game, "players": players, "options": options}
        response = self.http.post("/api/rooms", json=body)
        assert response.status_code == 201, response.text
        return ApiRoom(self.http, response.json())

    @contextmanager
    def visitor(self, language="en"):
        with httpx.Client(
            base_url=self.url, follow_redirects=True, timeout=PATIENCE, trust_env=False
        ) as http:
            http.headers["Accept-Language"] = language
            http.get("/")
            yield Visitor(self, http)


class ApiRoom:
    def __init__(self, http, created):
        self.http = http
        self.created = created
        self.id = created["id"]
        self.path = f"/api/rooms/{self.id}"

    def via(self, server):
        return ApiRoom(server.http, self.created)

    def headers(self, seat):
        if seat is None:
            return {}
        return {"Authorization": f"Bearer {self.created['seats'][seat]['token']}"}

    def read(self, seat=None):
        return self.http.get(self.path, headers=self.headers(seat)).raise_for_status().json()

    def act(self, seat, action):
        return self.http.post(
            f"{self.path}/actions", headers=self.headers(seat), json={"action": action}
        )

    def hint(self, seat):
        return self.http.get(f"{self.path}/hint", headers=self.headers(seat)).json()["action"]

    def play_until(self, reached):
        """Follows the hints until `reached` holds for the document of the seat that is awaited."""
        while True:
            seat = next(iter(self.read()["waiting_for"]), 0)
            document = self.read(seat)
            if reached(document):
                return seat, document
            self.act(seat, self.hint(seat)).raise_for_status()


class Visitor:
    """A browser without a screen: a cookie, pages and sockets."""

    def __init__(self, server, http):
        self.server = server
        self.http = http

    def open_table(self, name, game="cauldron-quest"):
        response = self.http.post("/rooms", data={"game": game, "name": name}).raise_for_status()
        return response.url.path.rpartition("/")[2]

    @contextmanager
    def socket(self, room_id, query="", via=None, **options):
        address = f"ws://127.0.0.1:{(via or self.server).port}/rooms/{room_id}/socket{query}"
        headers = {
            "Cookie": f"questroom={self.http.cookies['questroom']}",
            "Accept-Language": self.http.headers.get("Accept-Language", "en"),
        }
        with connect(
            address, additional_headers=headers, proxy=None, max_queue=None, **options
        ) as raw:
            yield Socket(raw)


class Socket:
    def __init__(self, raw):
        self.raw = raw
        self.painted = []
        self.signals = []

    def ask(self, do, **fields):
        return self.send(json.dumps({"do": do, **fields}))

    def send(self, frame):
        """Returns the reply, and keeps the HTML and the signals that came before it."""
        self.raw.send(frame)
        while True:
            answer = self.raw.recv(PATIENCE)
            if not answer.startswith("{"):
                self.painted.append(answer)
            elif "signal" in (message := json.loads(answer)):
                self.signals.append(message)
            else:
                return message

    def await_news(self, text):
        """All HTML since the last call, up to the frame that has this text."""
        html, self.painted = "".join(self.painted), []
        while text not in html and text not in with_plain_names(html):
            html += self.raw.recv(PATIENCE)
        return html

    def await_move(self, least):
        """One frame may bring several moves."""
        while (
            max(map(int, re.findall(r'data-move="(\d+)"', self.await_news("data-move=")))) < least
        ):
            pass

    def news(self):
        """All HTML that was sent since the last call."""
        self.ask("ping")
        html, self.painted = "".join(self.painted), []
        return html
