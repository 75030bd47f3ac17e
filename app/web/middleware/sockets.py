"""Hands a socket straight to its route.

FastAPI's layers would hold 12 KB for each open socket, and every frame would pass through them.
"""

from collections.abc import Awaitable, Callable

from starlette.routing import Match, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket


class SocketMiddleware:
    def __init__(self, app: ASGIApp, route: WebSocketRoute) -> None:
        self._app = app
        self._route = route

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        match, found = self._route.matches(scope)
        if match is not Match.FULL:
            return self._app(scope, receive, send)
        endpoint: Callable[..., Awaitable[None]] = self._route.endpoint
        return endpoint(WebSocket(scope, receive, send), **found["path_params"])
