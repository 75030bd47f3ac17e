"""The logs of a room's latest moves. Only a page that connects reads the older ones."""

import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from msgspec import msgpack

from app.storage.records import StoredLog

BATCH = 20
"""So many are compressed together, to about a tenth of their size."""
NEVER_PACKED = 4


class RecentMoves:
    def __init__(self, most: int) -> None:
        self._most = most
        self._newest: list[StoredLog] = []
        self._batches: deque[bytes] = deque(maxlen=most // BATCH + 1)
        self._last_without_seat = 0

    @property
    def last(self) -> StoredLog | None:
        return self._newest[-1] if self._newest else None

    @property
    def last_without_seat(self) -> int:
        """The number of the last of them that no player made, such as an expiry, or else 0."""
        age = self.last.number - self._last_without_seat if self.last else 0
        return self._last_without_seat if age < self._most else 0

    def append(self, move: StoredLog) -> None:
        if move.seat is None:
            self._last_without_seat = move.number
        self._newest.append(move)
        if len(self._newest) == BATCH + NEVER_PACKED:
            self._batches.append(zlib.compress(msgpack.encode(self._newest[:BATCH]), level=1))
            del self._newest[:BATCH]

    def extend(self, moves: Iterable[StoredLog]) -> None:
        for move in moves:
            self.append(move)

    def __reversed__(self) -> Iterator[StoredLog]:
        older = chain.from_iterable(map(_newest_first, reversed(self._batches)))
        return islice(chain(reversed(self._newest), older), self._most)

    def __iter__(self) -> Iterator[StoredLog]:
        return reversed(list(reversed(self)))


def _newest_first(batch: bytes) -> Iterator[StoredLog]:
    return reversed(msgpack.decode(zlib.decompress(batch), type=list[StoredLog]))
