"""Clients that use any server, try again when one fails, and note what they were promised."""

import json
import logging
import random
import re
import socket
import threading
import time
from contextlib import suppress
from enum import Enum, auto

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.support.server import PATIENCE

# The client library logs a traceback when a socket is cut under it, which is done on purpose.
_UNHEARD = logging.getLogger(__name__)
_UNHEARD.disabled = True


class Client(threading.Thread):
    def __init__(self, servers, stopping, seed):
        super().__init__(daemon=True)
        self.servers, self.stopping = servers, stopping
        self.rng = random.Random(seed)
        self.faults = []


class Player(Client):
    def __init__(self, servers, stopping, seed, room, seat):
        super().__init__(servers, stopping, seed)
        self.room, self.seat = room, seat
        self.acknowledged = []
        self._latest_move = 0

    def run(self):
        headers = self.room.headers(self.seat)
        with httpx.Client(headers=headers, timeout=PATIENCE, trust_env=False) as http:
            while not self.stopping.wait(self.rng.uniform(0, 0.8)):
                with suppress(httpx.TransportError):
                    self._try_a_move(http)

    def _try_a_move(self, http):
        hint = self._check(http.get(f"{self._any_server()}/hint"), 200, 503)
        if action := hint.json().get("action"):
            answer = http.post(f"{self._any_server()}/actions", json={"action": action})
            if self._check(answer, 200, 409, 503).status_code == 200:
                self.acknowledged.append(action)
                if answer.json()["move"] <= self._latest_move:
                    self.faults.append(f"Room {self.room.id} went backwards at {action}")
                self._latest_move = answer.json()["move"]

    def _any_server(self):
        return self.rng.choice(self.servers).url + self.room.path

    def _check(self, response, *expected):
        if response.status_code not in expected:
            self.faults.append(f"{response.url} answered {response.status_code}: {response.text}")
        return response


class Mischief(Enum):
    CUT = auto()
    STALL = auto()


class Watcher(Client):
    """A page that chats. It keeps what a page would show: the move's number, and the chat."""

    def __init__(self, servers, stopping, seed, room_id):
        super().__init__(servers, stopping, seed)
        self.room_id = room_id
        self.mischief = None
        self.suffered = []
        self.leaving = False
        self.move = -1
        self.chat = []
        self.acknowledged = []
        self._cookie = f"{self.rng.getrandbits(48):012x}"
        self._said = 0

    def run(self):
        while not self.leaving:
            address = (
                f"ws://127.0.0.1:{self.rng.choice(self.servers).port}/rooms/{self.room_id}/socket"
            )
            cookie = {"Cookie": f"questroom={self._cookie}"}
            with (
                suppress(OSError, WebSocketException),
                connect(
                    address,
                    additional_headers=cookie,
                    proxy=None,
                    max_queue=1,
                    ping_interval=None,
                    close_timeout=0,
                    logger=_UNHEARD,
                ) as page,
            ):
                self._watch(page)
            time.sleep(0.2)

    def _watch(self, page):
        saying = None
        while not self.leaving:
            self._suffer(page)
            if not saying and not self.stopping.is_set() and self.rng.random() < 0.05:
                self._said += 1
                saying = f"said-{self._cookie}-{self._said}."
                page.send(json.dumps({"do": "say", "text": saying, "name": self._cookie}))
            with suppress(TimeoutError):
                frame = page.recv(0.2)
                if not frame.startswith("{"):
                    self._paint(frame)
                elif json.loads(frame).get("done") == "say":
                    self.acknowledged.append(saying)
                    saying = None
                else:
                    # It may be a refusal, or a bot's complaint. A fresh socket leaves no doubt.
                    return

    def _suffer(self, page):
        mischief, self.mischief = self.mischief, None
        if mischief:
            self.suffered.append(mischief)
        if mischief is Mischief.CUT:
            page.socket.shutdown(socket.SHUT_RDWR)
        elif mischief is Mischief.STALL:
            self.stopping.wait(self.rng.uniform(2, 40))

    def _paint(self, frame):
        if 'id="content"' in frame:
            self.chat = []
        self.chat += re.findall(r"said-\w+-\d+\.", frame)
        for move in map(int, re.findall(r'data-move="(\d+)"', frame)):
            repeated = move == self.move and 'id="content"' not in frame
            if move < self.move or repeated:
                self.faults.append(f"Room {self.room_id} showed move {move} after {self.move}")
            self.move = move
