"""Rate limits, set well above what people do."""

from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from app.rooms.refusals import TooFast

NEW_ROOMS = RateLimitItemPerMinute(60)
CHAT_LINES = RateLimitItemPerMinute(60)


class Rates:
    def __init__(self, enforced: bool) -> None:
        self._enforced = enforced
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def count_new_room(self, connection: HTTPConnection) -> None:
        self._count(NEW_ROOMS, "new tables", connection.client.host if connection.client else "")

    def count_chat(self, browser: str) -> None:
        self._count(CHAT_LINES, "messages", browser)

    def _count(self, limit: RateLimitItem, what: str, who: str) -> None:
        if self._enforced and not self._limiter.hit(limit, what, who):
            raise TooFast(f"The limit is {limit.amount} {what} a minute. Please wait a moment.")
