"""Fair shares of the server's time. Whoever asks for more than theirs is made to wait.

All work for a visitor is done in turns, and a turn costs the processor time that it took. It is
paid from the share of the visitor's address, and from smaller shares within that. Those hold a
flood back first, so that it does not slow even the moves of its own household.
"""

import asyncio
import time
from dataclasses import dataclass

BURST_SECONDS = 3.0
"""A share may owe this much rest before anyone has to wait."""
LONGEST_TURN_SECONDS = 0.1
"""Work that takes longer is waiting for something else, so the next in line may start."""
DEAR_SECONDS = 0.02
"""Others notice a turn this long, such as for high stakes. So it pays as a flood does."""
HIGHEST_COST_SECONDS = 0.25
"""A pause of the whole process is nobody's fault."""
PAUSE_SECONDS = 0.015
"""Nobody who reads an answer asks the same kind of thing again sooner."""
COMPANY_SECONDS = 30
"""For this long, a request for a room counts as someone playing. Idle pages ping more often."""
SECONDS_BETWEEN_SWEEPS = 10


@dataclass(frozen=True)
class Terms:
    at_once: int
    price: float
    """Seconds of the clock that a second of work uses up, for each request in the queue."""
    highest_price: float


ONE_KIND = Terms(at_once=1, price=2, highest_price=8)
"""Such as one room's replay. Half of the time for one request after another, an eighth for many."""
UNPAUSING = Terms(at_once=1, price=1.5, highest_price=6)
"""All the kinds that an address asks for without a pause."""
ONE_ADDRESS = Terms(at_once=2, price=1.5, highest_price=4)


class Share:
    def __init__(self, terms: Terms) -> None:
        self.asking = 0
        """How many have a turn, or wait for one."""
        self._terms = terms
        self._places = asyncio.Semaphore(terms.at_once)
        self._used_until = 0.0
        self._left_at = 0.0

    @property
    def unused(self) -> bool:
        return not self.asking and self._used_until < time.monotonic()

    @property
    def has_paused(self) -> bool:
        return not self.asking and self._left_at + PAUSE_SECONDS < time.monotonic()

    @property
    def rest_due(self) -> float:
        return max(self._used_until - BURST_SECONDS - time.monotonic(), 0)

    async def enter(self, waiving_rest: bool = False) -> None:
        self.asking += 1
        try:
            await self._places.acquire()
        except BaseException:
            self.asking -= 1
            raise
        if waiving_rest:
            self._used_until -= self.rest_due
            return
        try:
            if self.rest_due:
                await asyncio.sleep(self.rest_due)
        except BaseException:
            self.leave(cost=0)
            raise

    def leave(self, cost: float) -> None:
        highest = self._terms.highest_price
        price = highest if cost > DEAR_SECONDS else min(self._terms.price * self.asking, highest)
        self._left_at = time.monotonic()
        self._used_until = max(self._used_until, self._left_at - cost) + cost * price
        self.asking -= 1
        self._places.release()


class Recent:
    """Addresses, or rooms, that have been playing."""

    def __init__(self) -> None:
        self._seen_at: dict[str, float] = {}

    def note(self, name: str) -> None:
        self._seen_at[name] = time.monotonic()

    def none_but(self, name: str) -> bool:
        return self._seen_at.keys() <= {name}

    def sweep(self) -> None:
        since = time.monotonic() - COMPANY_SECONDS
        self._seen_at = {name: at for name, at in self._seen_at.items() if at > since}


class Shares:
    def __init__(self) -> None:
        self.addresses = Recent()
        self.rooms = Recent()
        self._shares: dict[tuple[str, Terms, str], Share] = {}
        self._swept_at = time.monotonic()

    def __len__(self) -> int:
        return len(self._shares)

    def of(self, address: str, terms: Terms = ONE_ADDRESS, kind: str = "") -> Share:
        if time.monotonic() > self._swept_at + SECONDS_BETWEEN_SWEEPS:
            self._sweep()
        key = (address, terms, kind)
        if key not in self._shares:
            self._shares[key] = Share(terms)
        return self._shares[key]

    def _sweep(self) -> None:
        self._swept_at = time.monotonic()
        self._shares = {key: each for key, each in self._shares.items() if not each.unused}
        self.addresses.sweep()
        self.rooms.sweep()


class Turns:
    """Those of one request or socket, which has at most one at a time."""

    def __init__(self, shares: Shares, address: str, kind: str) -> None:
        self._shares = shares
        self._address = address
        self._kind = kind
        self._room = kind.partition("/rooms/")[2].partition("/")[0]
        self._held: list[Share] = []
        self._began = 0.0
        self._lapse: asyncio.TimerHandle | None = None

    async def begin(self) -> None:
        """Does nothing during a turn."""
        if self._held:
            return
        shares, address = self._shares, self._address
        if self._room:
            shares.addresses.note(address)
            shares.rooms.note(self._room)
        of_kind = shares.of(address, ONE_KIND, self._kind)
        wider = (ONE_ADDRESS,) if of_kind.has_paused else (UNPAUSING, ONE_ADDRESS)
        # Resting is for the sake of others. And behind some proxies, one address is everybody.
        alone = shares.addresses.none_but(address)
        sole_table = alone and shares.rooms.none_but(self._room)
        # In this order, a flood takes a single place in each wider queue.
        await self._enter(of_kind, waiving_rest=sole_table and of_kind.asking > 0)
        for terms in wider:
            await self._enter(shares.of(address, terms), waiving_rest=alone)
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

    async def _enter(self, share: Share, waiving_rest: bool) -> None:
        await share.enter(waiving_rest)
        self._held.append(share)
