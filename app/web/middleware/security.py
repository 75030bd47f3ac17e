"""Security headers on every response, and the checks of a request's origin and size."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from app.text.messages import Verbatim, say
from app.web.errors import error_response
from app.web.middleware.sub_path import route_of
from app.web.size_limits import body_limit

SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; script-src 'self'; style-src 'self'; "
    "img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    # Not `no-referrer`, under which browsers send `Origin: null` with our own forms.
    "Referrer-Policy": "same-origin",
}

CROSS_ORIGIN = say(
    "This request came from another site's page, so it was refused. "
    "If Questroom runs behind a proxy, set {setting} to the address that people open.",
    setting=Verbatim("QUESTROOM_PUBLIC_URL"),
)


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, public_host: str | None) -> None:
        self._app = app
        self._public_host = public_host

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._serve_request(scope, receive, send)
        elif scope["type"] == "websocket" and self._is_cross_origin(scope):
            await WebSocketClose()(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _serve_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SECURITY_HEADERS)
                # Pages forbid caching, and files have one language. A proxy may keep the rest.
                if "Cache-Control" not in headers:
                    headers.add_vary_header("Accept-Language")
            await send(message)

        if scope["method"] not in ("GET", "HEAD") and self._is_cross_origin(scope):
            app: ASGIApp = error_response(Request(scope), 403, CROSS_ORIGIN)
        else:
            app = self._with_body_limit(scope)
        await app(scope, receive, send_with_headers)

    def _with_body_limit(self, scope: Scope) -> ASGIApp:
        limit = body_limit(route_of(scope))
        if _declared_length(scope) > limit.most_bytes:
            # Starlette's own limit would answer this one in plain text, without the figure.
            return error_response(Request(scope), 413, limit.refusal)
        return RequestBodyLimitMiddleware(self._app, limit.most_bytes)

    def _is_cross_origin(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        # Browsers always send an Origin here. Programs do not, and carry nobody's cookie.
        if "origin" not in headers:
            return False
        host = headers["origin"].partition("://")[2].lower()
        return host not in (headers.get("host", "").lower() or None, self._public_host)


def _declared_length(scope: Scope) -> int:
    return int(Headers(scope=scope).get("content-length", 0))


def host_of(address: object) -> str | None:
    return urlsplit(str(address)).netloc.lower() if address else None
