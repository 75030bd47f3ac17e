"""uvicorn's websocket, made to hold less memory while it is open and none afterwards."""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from app.web.mailbox import Mailbox


class SocketProtocol(WebSocketsSansIOProtocol):
    # With more than 30 attributes in its `__dict__`, an instance takes four times the memory.
    __slots__ = (
        "app",
        "client",
        "config",
        "conn",
        "frames",
        "logger",
        "loop",
        "queue",
        "request",
        "response",
        "scheme",
        "scope",
        "server",
        "tasks",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.queue: Any = Mailbox()

    def start_keepalive(self) -> None:
        super().start_keepalive()
        # The handshake is over, and the application has its own copy of the headers.
        self.request.headers.clear()
        self.response.headers.clear()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Both refer back to `conn`, and such a cycle would wait for a full garbage collection.
        self.conn.parser.close()
        self.conn.parser_exc = None
