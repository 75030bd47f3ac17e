"""Fair shares of the server's time. Whoever asks for more than theirs is made to wait.

All work for a visitor is done in turns, and a turn costs the processor time that it took. It is
paid from two shares: that of the visitor's address, and within it that of one kind of request,
such as one room's replay. So a household that scrubs a replay does not slow even its own moves.
"""

import asyncio
import time
from dataclasses import dataclass

BURST_SECONDS = 3.0
"""A share may owe this much rest before anyone has to wait."""
LONGEST_TURN_SECONDS = 0.1
"""Work that takes longer is waiting for something else, so the next in line may start."""
HIGHEST_COST_SECONDS = 0.25
"""A pause of the whole process is nobody's fault."""
SECONDS_BETWEEN_SWEEPS = 10


@dataclass(frozen=True)
class Terms:
    at_once: int
    price: float
    """Seconds of the clock that a second of work uses up, for each request in the queue."""
    highest_price: float


ONE_KIND = Terms(at_once=1, price=2, highest_price=8)
"""Half of the time for someone who asks one thing after another, and an eighth for a flood."""
ONE_ADDRESS = Terms(at_once=2, price=1.5, highest_price=4)


class Share:
    def __init__(self, terms: Terms) -> None:
        self.asking = 0
        """How many have a turn, or wait for one."""
        self._terms = terms
        self._places = asyncio.Semaphore(terms.at_once)
        self._used_until = 0.0

    @property
    def unused(self) -> bool:
        return not self.asking and self._used_until < time.monotonic()

    @property
    def rest_due(self) -> float:
        return max(self._used_until - BURST_SECONDS - time.monotonic(), 0)

    async def enter(self) -> None:
        self.asking += 1
        try:
            await self._places.acquire()
        except BaseException:
            self.asking -= 1
            raise
        try:
            if self.rest_due:
                await asyncio.sleep(self.rest_due)
        except BaseException:
            self.leave(cost=0)
            raise

    def leave(self, cost: float) -> None:
        price = min(self._terms.price * self.asking, self._terms.highest_price)
        self._used_until = max(self._used_until, time.monotonic() - cost) + cost * price
        self.asking -= 1
        self._places.release()


class Shares:
    def __init__(self) -> None:
        self._shares: dict[tuple[str, str | None], Share] = {}
        self._swept_at = time.monotonic()

    def __len__(self) -> int:
        return len(self._shares)

    def of(self, address: str, kind: str | None = None) -> Share:
        """Without a kind, that of the whole address."""
        if time.monotonic() > self._swept_at + SECONDS_BETWEEN_SWEEPS:
            self._shares = {key: each for key, each in self._shares.items() if not each.unused}
            self._swept_at = time.monotonic()
        if (address, kind) not in self._shares:
            self._shares[address, kind] = Share(ONE_ADDRESS if kind is None else ONE_KIND)
        return self._shares[address, kind]


class Turns:
    """Those of one request or socket, which has at most one at a time."""

    def __init__(self, shares: Shares, address: str, kind: str) -> None:
        self._shares = shares
        self._address = address
        self._kind = kind
        self._held: list[Share] = []
        self._began = 0.0
        self._lapse: asyncio.TimerHandle | None = None

    async def begin(self) -> None:
        """Does nothing during a turn."""
        if self._held:
            return
        # In this order, a flood of one kind takes a single place in the address's queue.
        for kind in (self._kind, None):
            share = self._shares.of(self._address, kind)
            await share.enter()
            self._held.append(share)
        # The time of all threads, since much of a request's work is done on others.
        self._began = time.process_time()
        self._lapse = asyncio.get_running_loop().call_later(LONGEST_TURN_SECONDS, self.end)

    def end(self) -> None:
        """Must follow every `begin`, even one that was cancelled."""
        cost = 0.0
        if self._lapse:
            self._lapse.cancel()
            self._lapse = None
            cost = min(time.process_time() - self._began, HIGHEST_COST_SECONDS)
        while self._held:
            self._held.pop().leave(cost)
