"""Makes every request and every frame of a socket wait for a time slice, whatever its route."""

import re
from collections import Counter

from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from app import metrics
from app.rooms.refusals import TooMany
from app.text.messages import plural
from app.web.errors import HEADERS, error_response
from app.web.middleware.sub_path import route_of
from app.web.middleware.time_shares import TimeShares, TimeSlices
from app.web.rate_limits import address_of

OPEN_FROM_AN_ADDRESS = 2000
"""Requests and sockets. Over HTTP/2, a first visit asks for up to 100 files at once."""

_ROUTE_GROUP = re.compile(r"(/api)?(/rooms/[^/]*(/[^/]*)?|/?[^/]*)")


def route_group(route: str) -> str:
    """A room and the next part of the path. Outside rooms, the first part alone."""
    found = _ROUTE_GROUP.match(route)
    assert found
    return found[0]


class ThrottleMiddleware:
    def __init__(self, app: ASGIApp, shares: TimeShares) -> None:
        self._app = app
        self._shares = shares
        self._open: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        address = address_of(HTTPConnection(scope))
        if self._open[address] >= OPEN_FROM_AN_ADDRESS:
            await _refusal(scope)(scope, receive, send)
            return
        slices = TimeSlices(self._shares, address, route_group(route_of(scope)))
        serve = self._serve_request if scope["type"] == "http" else self._serve_socket
        self._open[address] += 1
        try:
            await serve(slices, scope, receive, send)
        finally:
            slices.end()
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]

    async def _serve_request(
        self, slices: TimeSlices, scope: Scope, receive: Receive, send: Send
    ) -> None:
        """Each piece of a long body is its own slice, so a slow connection blocks nobody."""
        more_to_come = False

        async def throttled_receive() -> Message:
            nonlocal more_to_come
            if more_to_come:
                slices.end()
            message = await receive()
            more_to_come = message.get("more_body", False)
            if message.get("body") or more_to_come:
                await slices.begin()
            return message

        async def throttled_send(message: Message) -> None:
            if not message.get("more_body"):
                await send(message)
                return
            slices.end()
            await send(message)
            await slices.begin()

        await slices.begin()
        await self._app(scope, throttled_receive, throttled_send)

    async def _serve_socket(
        self, slices: TimeSlices, scope: Scope, receive: Receive, send: Send
    ) -> None:
        """A slice lasts from the opening, or from a frame, until the next frame is asked for."""

        async def throttled_receive() -> Message:
            slices.end()
            message = await receive()
            if message["type"] != "websocket.disconnect":
                await slices.begin()
            return message

        await self._app(scope, throttled_receive, send)


def _refusal(scope: Scope) -> ASGIApp:
    refusal = TooMany(
        plural(
            "{n} request from your address is waiting already.",
            "{n} requests from your address are waiting already.",
            OPEN_FROM_AN_ADDRESS,
        )
    )
    metrics.count_refusal(refusal)
    if scope["type"] == "websocket":
        return WebSocketClose()
    return error_response(Request(scope), 429, refusal.message, HEADERS[429])
