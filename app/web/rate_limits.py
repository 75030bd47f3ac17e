"""Limits on how often and how many, set well above what a household does."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from ipaddress import IPv6Address, ip_network
from weakref import WeakValueDictionary

from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from app.rooms.people import seating
from app.rooms.refusals import TooFast, TooMany
from app.rooms.room import Room

NEW_ROOMS = RateLimitItemPerMinute(60)
DOWNLOADS = RateLimitItemPerMinute(60)
"""Those whose file has yet to be written."""
CHAT_LINES = RateLimitItemPerMinute(60)
CHAT_LINES_FROM_AN_ADDRESS = RateLimitItemPerMinute(600)
GESTURES = RateLimitItemPerMinute(40)
GESTURES_FROM_AN_ADDRESS = RateLimitItemPerMinute(400)
WRONG_CREDENTIALS = RateLimitItemPerMinute(30)
SOCKETS_FROM_AN_ADDRESS = 200
SOCKETS_IN_A_ROOM = 100
SOCKETS_OF_A_PLAYER = 10
"""A player gets into a full room with this many, so that spectators cannot shut them out."""
UPLOADS_FROM_AN_ADDRESS = 2
"""At once. Its others wait, and take no room on the disk meanwhile."""
UPLOADS = 32

_PASSWORDS = "wrong passwords"


def address_of(connection: HTTPConnection) -> str:
    host = connection.client.host if connection.client else ""
    with suppress(ValueError):
        address = IPv6Address(host)
        # One household has a whole IPv6 network of this size.
        return str(address.ipv4_mapped or ip_network((address, 64), strict=False))
    return host


class Rates:
    def __init__(self, enforced: bool) -> None:
        self._enforced = enforced
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._sockets: Counter[str] = Counter()
        self._uploads = 0
        self._upload_queues: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    def count_new_room(self, connection: HTTPConnection) -> None:
        self.count_new_room_from(address_of(connection))

    def count_new_room_from(self, address: str) -> None:
        self._count(NEW_ROOMS, "new tables", address)

    def count_download(self, connection: HTTPConnection) -> None:
        self._count(DOWNLOADS, "downloads", address_of(connection))

    def count_chat(self, browser: str, address: str = "") -> None:
        self._count(CHAT_LINES, "messages", browser)
        self._count(CHAT_LINES_FROM_AN_ADDRESS, "messages from one address", address)

    def count_gesture(self, browser: str, address: str) -> None:
        self._count(GESTURES, "points and suggestions", browser)
        self._count(GESTURES_FROM_AN_ADDRESS, "points and suggestions from one address", address)

    def count_wrong_token(self, connection: HTTPConnection) -> None:
        """A right one still works afterwards: tokens are too long to guess."""
        self._count(WRONG_CREDENTIALS, "wrong tokens or links", address_of(connection))

    def count_password(self, connection: HTTPConnection, right: bool) -> None:
        """Past the limit a right one is refused too, or guessing could go on."""
        address = address_of(connection)
        if not right or not self._limiter.test(WRONG_CREDENTIALS, _PASSWORDS, address):
            self._count(WRONG_CREDENTIALS, _PASSWORDS, address)

    @asynccontextmanager
    async def holding_upload(self, connection: HTTPConnection) -> AsyncIterator[None]:
        """This guards the disk, so it holds even where the other limits are lifted."""
        new_queue = asyncio.Semaphore(UPLOADS_FROM_AN_ADDRESS)
        async with self._upload_queues.setdefault(address_of(connection), new_queue):
            if self._uploads >= UPLOADS:
                raise TooMany("The server is busy opening other game files. Try again in a minute.")
            self._uploads += 1
            try:
                yield
            finally:
                self._uploads -= 1

    @contextmanager
    def holding_socket(self, address: str, room: Room, browser: str | None) -> Iterator[None]:
        if self._enforced:
            self._check_sockets(address, room, browser)
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    def _check_sockets(self, address: str, room: Room, browser: str | None) -> None:
        if self._sockets[address] >= SOCKETS_FROM_AN_ADDRESS:
            raise TooMany(f"{SOCKETS_FROM_AN_ADDRESS} pages are open from your address already.")
        if len(room.listeners) >= SOCKETS_IN_A_ROOM:
            own = sum(listener.browser == browser for listener in room.listeners)
            if own >= SOCKETS_OF_A_PLAYER or not seating.took_part(room.roster, browser):
                raise TooMany(f"{SOCKETS_IN_A_ROOM} pages have this table open already.")

    def _count(self, limit: RateLimitItem, what: str, who: str) -> None:
        if self._enforced and not self._limiter.hit(limit, what, who):
            raise TooFast(f"The limit is {limit.amount} {what} a minute. Please wait a moment.")
