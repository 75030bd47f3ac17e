"""How long a server stands still, as seen by a socket that pings it all the time."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import perf_counter

from websockets.sync.client import ClientConnection, connect

from benchmarks.load import PATIENCE_SECONDS
from benchmarks.servers import Server

SECONDS_BETWEEN_PINGS = 0.01


@dataclass(frozen=True)
class Pause:
    ms: float = 0
    cpu_ms: float = 0
    """The server's, to the nearest 10. Other programs on the machine do not add to it."""


class Watch:
    def __init__(self, server: Server, socket: ClientConnection) -> None:
        self._server = server
        self._socket = socket
        self._longest = Pause()

    def longest(self) -> Pause:
        """Since this was last asked."""
        pause, self._longest = self._longest, Pause()
        return pause

    def ping_until(self, over: threading.Event) -> None:
        while not over.wait(SECONDS_BETWEEN_PINGS):
            sent, cpu = perf_counter(), self._cpu_seconds()
            self._socket.ping().wait(PATIENCE_SECONDS)
            self._longest = Pause(
                max(self._longest.ms, 1000 * (perf_counter() - sent)),
                max(self._longest.cpu_ms, 1000 * (self._cpu_seconds() - cpu)),
            )

    def _cpu_seconds(self) -> float:
        times = self._server.process.cpu_times()
        return times.user + times.system


@contextmanager
def watching(server: Server, room_id: str) -> Iterator[Watch]:
    """From a thread, so that the generator's own work is not taken for a pause."""
    address = f"{server.address}/rooms/{room_id}/socket"
    with connect(address, proxy=None, max_size=None, max_queue=None) as socket:
        watch, over = Watch(server, socket), threading.Event()
        thread = threading.Thread(target=watch.ping_until, args=[over])
        thread.start()
        try:
            yield watch
        finally:
            over.set()
            thread.join()
