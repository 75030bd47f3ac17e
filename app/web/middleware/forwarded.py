"""Takes a visitor's address and scheme from the X-Forwarded headers of trusted proxies."""

from collections.abc import Collection
from ipaddress import ip_address
from typing import Any

from starlette.types import Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app.settings import ANY_PROXY


class ForwardedMiddleware:
    """`*` trusts a proxy on any private network, but not the addresses that it passes on.

    uvicorn's own `*` takes the first address in X-Forwarded-For, which the visitor wrote.
    """

    def __init__(self, app: Any, proxies: Collection[str]) -> None:
        self._app = app
        self._any = ANY_PROXY in proxies
        self._listed = [network for network in proxies if network != ANY_PROXY]
        self._behind_listed: Any = ProxyHeadersMiddleware(app, self._listed)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._behind_listed
        if self._any and (peer := scope.get("client")):
            app = ProxyHeadersMiddleware(self._app, [peer[0], *self._listed])
            if ip_address(peer[0]).is_global and peer[0] not in self._behind_listed.trusted_hosts:
                # It may be a visitor who went round the proxy. A false scheme harms only them.
                kept = [header for header in scope["headers"] if header[0] != b"x-forwarded-for"]
                scope = {**scope, "headers": kept}
        await app(scope, receive, send)
