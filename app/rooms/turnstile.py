"""Keeps a crowd that comes or goes at once, as after a restart, from holding up the others."""

import asyncio


class Turnstile:
    """Lets one caller through in each round of the event loop, so that moves run in between."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()

    async def wait(self) -> None:
        async with self._lock:
            await asyncio.sleep(0)
