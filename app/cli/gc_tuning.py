"""Keeps Python's garbage collector and its threads from holding up the event loop.

A full collection stops everything while it looks at every open room, and Python cannot make one
in pieces. So rooms and sockets leave no cycles behind, and reference counts free them. What cycles
there are die young, or wait until they take up enough memory to be worth a full collection.
"""

import asyncio
import ctypes
import gc
import sys
import time
from collections.abc import Callable
from itertools import count

from app import metrics

SWITCH_SECONDS = 0.0005
SECONDS_BETWEEN_YOUNG_COLLECTIONS = 0.4
"""If it is longer, more dies before it is looked at, but one collection has more to look at."""
YOUNG_COLLECTIONS_BETWEEN_COUNTS = 10

# Memory is counted in Python's blocks, each of which is about one object.
BLOCKS_WHILE_EMPTY = 20_000
BLOCKS_FOR_CACHES = 1_500_000
BLOCKS_FOR_A_ROOM_OR_SOCKET = 1500

_C_LIBRARY = ctypes.CDLL(None) if sys.platform == "linux" else None


class Collector:
    def __init__(self) -> None:
        self._blocks_without_garbage = sys.getallocatedblocks()
        self._longest = {"young": 0.0, "full": 0.0}

    def collect_young(self) -> None:
        """Looks only at what was made since the last time."""
        self._collect("young", generation=1)

    def collect_all_if_grown(self, rooms_and_sockets: int) -> None:
        """If memory has grown by more than is explained by what is open."""
        blocks = sys.getallocatedblocks()
        if blocks > self._blocks_without_garbage + _allowance(rooms_and_sockets):
            self._collect("full", generation=2)
            self._blocks_without_garbage = sys.getallocatedblocks()
            metrics.OLD_GARBAGE.inc(max(blocks - self._blocks_without_garbage, 0))

    def _collect(self, kind: str, generation: int) -> None:
        began = time.thread_time()
        gc.collect(generation)
        seconds = time.thread_time() - began
        if seconds > self._longest[kind]:
            self._longest[kind] = seconds
            metrics.LONGEST_COLLECTION.labels(kind).set(seconds)


def _allowance(rooms_and_sockets: int) -> int:
    if not rooms_and_sockets:
        # No player can feel a pause now.
        return BLOCKS_WHILE_EMPTY
    return BLOCKS_FOR_CACHES + rooms_and_sockets * BLOCKS_FOR_A_ROOM_OR_SOCKET


def _return_free_memory() -> None:
    """glibc keeps the gaps that whole pages have left in its heap, until it is told not to."""
    if trim := getattr(_C_LIBRARY, "malloc_trim", None):
        trim(0)


async def keep_pauses_short(rooms_and_sockets: Callable[[], int]) -> None:
    """Runs for as long as the server does.

    Python collects when the number of objects has grown. A busy server replaces objects without
    adding any, so the collector would wait, and then look at every room at once.
    """
    # While a bot thinks, the event loop waits this long each time it wants the interpreter back.
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.disable()
    gc.collect()
    # What was imported stays for good, and need not be looked at again.
    gc.freeze()
    collector = Collector()
    for number in count(1):
        await asyncio.sleep(SECONDS_BETWEEN_YOUNG_COLLECTIONS)
        collector.collect_young()
        if number % YOUNG_COLLECTIONS_BETWEEN_COUNTS == 0:
            collector.collect_all_if_grown(rooms_and_sockets())
            await asyncio.to_thread(_return_free_memory)
