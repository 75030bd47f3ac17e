"""Looks through our own nginx, so that a request seems to come from whoever connected to that.

`ForwardedMiddleware` then judges a proxy in front of nginx as if nginx were not there.
"""

import asyncio
import time
from contextlib import suppress
from ipaddress import ip_address

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

LOOK_UP_SECONDS = 10


class BalancerMiddleware:
    """It is known by name, since a container's address changes whenever it is started."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app = app
        self._host = host
        self._addresses: set[str] = set()
        self._look_up_at = 0.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if peer := scope.get("client"):
            claimed = Headers(scope=scope).get("x-real-ip")
            if claimed and await self._is_balancer(peer[0]):
                with suppress(ValueError):
                    scope = {**scope, "client": (str(ip_address(claimed)), 0)}
        await self._app(scope, receive, send)

    async def _is_balancer(self, address: str) -> bool:
        if address not in self._addresses or time.monotonic() >= self._look_up_at:
            self._look_up_at = time.monotonic() + LOOK_UP_SECONDS
            with suppress(OSError):
                found = await asyncio.get_running_loop().getaddrinfo(self._host, None)
                self._addresses = {str(socket_address[0]) for *_, socket_address in found}
        return address in self._addresses
