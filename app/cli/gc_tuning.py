"""Keeps Python's garbage collector and its threads from holding up the event loop."""

import asyncio
import gc
import sys

SECONDS_BETWEEN_COLLECTIONS = 0.1
SECONDS_BETWEEN_FULL_COLLECTIONS = 900
"""One takes about a millisecond for each open room, and finds little."""
SWITCH_SECONDS = 0.0005


async def keep_pauses_short() -> None:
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
    while True:
        for _ in range(round(SECONDS_BETWEEN_FULL_COLLECTIONS / SECONDS_BETWEEN_COLLECTIONS)):
            await asyncio.sleep(SECONDS_BETWEEN_COLLECTIONS)
            gc.collect(generation=1)
        gc.collect()
