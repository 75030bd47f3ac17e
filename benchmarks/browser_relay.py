"""A TCP relay that holds all bytes back, as a distant network does."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from socketserver import BaseRequestHandler, ThreadingTCPServer

LOOPBACK = "127.0.0.1"


@contextmanager
def delaying(port: int, round_trip_seconds: float) -> Iterator[int]:
    """Gives the port that leads to that one."""

    class Relay(BaseRequestHandler):
        def handle(self) -> None:
            with socket.create_connection((LOOPBACK, port)) as server:
                back = (server, self.request, round_trip_seconds / 2)
                threading.Thread(target=_pass_on, args=back, daemon=True).start()
                _pass_on(self.request, server, round_trip_seconds / 2)

    with ThreadingTCPServer((LOOPBACK, 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever).start()
        try:
            yield relay.server_address[1]
        finally:
            relay.shutdown()


def _pass_on(source: socket.socket, sink: socket.socket, seconds: float) -> None:
    """Reading goes on meanwhile, so that the delays of several pieces do not add up."""
    pieces: SimpleQueue[tuple[float, bytes]] = SimpleQueue()

    def read() -> None:
        with suppress(OSError):
            while piece := source.recv(2**16):
                pieces.put((time.monotonic() + seconds, piece))
        pieces.put((0, b""))

    threading.Thread(target=read, daemon=True).start()
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for due, piece in iter(pieces.get, (0, b"")):
            time.sleep(max(due - time.monotonic(), 0))
            sink.sendall(piece)
        sink.shutdown(socket.SHUT_WR)
