"""Serving under a sub-path, whether or not the proxy takes it off."""

from collections.abc import Collection

from starlette.types import ASGIApp, Receive, Scope, Send

# One for the whole process, because rendered regions are cached with their addresses in them.
_prefix = ""


def use(prefix: str) -> None:
    global _prefix
    _prefix = prefix


def at(path: str) -> str:
    """The address that a browser needs for one of our routes."""
    return _prefix + path


def route_of(scope: Scope) -> str:
    path: str = scope["path"]
    return path.removeprefix(_prefix)


def first_segment(path: str) -> str:
    return path.removeprefix("/").partition("/")[0]


class SubPathMiddleware:
    """After this, every path has the prefix, and the router knows to skip it."""

    def __init__(self, app: ASGIApp, first_segments: Collection[str]) -> None:
        self._app = app
        self._first_segments = first_segments

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if _prefix and scope["type"] != "lifespan":
            route = route_of(scope) if self._has_prefix(scope["path"]) else scope["path"]
            scope = {**scope, "root_path": _prefix, "path": at(route or "/")}
        await self._app(scope, receive, send)

    def _has_prefix(self, path: str) -> bool:
        # The prefix may be `/games`, which also begins routes of our own.
        rest = path.removeprefix(_prefix)
        return f"{path}/".startswith(f"{_prefix}/") and first_segment(rest) in self._first_segments
