"""Fair shares of the server's time. Whoever asks for more than theirs is made to wait.

All work for a visitor is done in time slices, and a slice costs the processor time that it took.
It is charged to the share of the visitor's address, and to narrower shares within that. Those hold
a flood of requests back first, so that it does not slow even the moves from the same address.
"""

import asyncio
import time
from dataclasses import dataclass

BURST_SECONDS = 3.0
"""A share may be overdrawn by this much before its requests are delayed."""
LONGEST_SLICE_SECONDS = 0.1
"""Work that takes longer is waiting for something else, so the next in the queue may start."""
SLOW_SLICE_SECONDS = 0.02
"""Other visitors notice a slice this long, so it is charged at the highest price."""
HIGHEST_COST_SECONDS = 0.25
"""Anything longer is likely a pause of the whole process, which no request should pay for."""
PAUSE_SECONDS = 0.015
"""A request that follows its like sooner than this comes from a program in a loop."""
ACTIVE_SECONDS = 30
"""For this long, a request for a room counts as someone playing. Idle pages ping more often."""
SECONDS_BETWEEN_SWEEPS = 10


@dataclass(frozen=True)
class Policy:
    at_once: int
    price: float
    """Seconds of the share that a second of work uses up, for each request in the queue."""
    highest_price: float


PER_ROUTE = Policy(at_once=1, price=2, highest_price=8)
"""For one group of routes, such as one room's replay: half of the time, or an eighth in a flood."""
NONSTOP = Policy(at_once=1, price=1.5, highest_price=6)
"""For all the requests that an address sends without a pause."""
PER_ADDRESS = Policy(at_once=2, price=1.5, highest_price=4)


class TimeShare:
    """A queue, and an account of the time that its requests have used."""

    def __init__(self, policy: Policy) -> None:
        self.requests = 0
        """How many are running or waiting."""
        self._policy = policy
        self._places = asyncio.Semaphore(policy.at_once)
        self._used_until = 0.0
        self._left_at = 0.0

    @property
    def unused(self) -> bool:
        return not self.requests and self._used_until < time.monotonic()

    @property
    def has_paused(self) -> bool:
        return not self.requests and self._left_at + PAUSE_SECONDS < time.monotonic()

    @property
    def delay(self) -> float:
        """How long the next request must wait for the time that earlier ones used."""
        return max(self._used_until - BURST_SECONDS - time.monotonic(), 0)

    async def enter(self, skip_delay: bool = False) -> None:
        self.requests += 1
        try:
            await self._places.acquire()
        except BaseException:
            self.requests -= 1
            raise
        if skip_delay:
            self._used_until -= self.delay
            return
        try:
            if self.delay:
                await asyncio.sleep(self.delay)
        except BaseException:
            self.leave(cost=0)
            raise

    def leave(self, cost: float) -> None:
        price = self._policy.highest_price
        if cost <= SLOW_SLICE_SECONDS:
            price = min(self._policy.price * self.requests, price)
        self._left_at = time.monotonic()
        self._used_until = max(self._used_until, self._left_at - cost) + cost * price
        self.requests -= 1
        self._places.release()


class RecentlyActive:
    """The addresses, or the rooms, where someone has been playing."""

    def __init__(self) -> None:
        self._seen_at: dict[str, float] = {}

    def add(self, name: str) -> None:
        self._seen_at[name] = time.monotonic()

    def has_none_but(self, name: str) -> bool:
        return self._seen_at.keys() <= {name}

    def sweep(self) -> None:
        since = time.monotonic() - ACTIVE_SECONDS
        self._seen_at = {name: at for name, at in self._seen_at.items() if at > since}


class TimeShares:
    """All of the server's. Each is made on first use, and forgotten once it is unused."""

    def __init__(self) -> None:
        self.addresses = RecentlyActive()
        self.rooms = RecentlyActive()
        self._shares: dict[tuple[str, Policy, str], TimeShare] = {}
        self._swept_at = time.monotonic()

    def __len__(self) -> int:
        return len(self._shares)

    def of(self, address: str, policy: Policy = PER_ADDRESS, routes: str = "") -> TimeShare:
        if time.monotonic() > self._swept_at + SECONDS_BETWEEN_SWEEPS:
            self._sweep()
        key = (address, policy, routes)
        if key not in self._shares:
            self._shares[key] = TimeShare(policy)
        return self._shares[key]

    def _sweep(self) -> None:
        self._swept_at = time.monotonic()
        self._shares = {key: each for key, each in self._shares.items() if not each.unused}
        self.addresses.sweep()
        self.rooms.sweep()


class TimeSlices:
    """Those of one request or socket, which has at most one at a time."""

    def __init__(self, shares: TimeShares, address: str, routes: str) -> None:
        self._shares = shares
        self._address = address
        self._routes = routes
        self._room = routes.partition("/rooms/")[2].partition("/")[0]
        self._held: list[TimeShare] = []
        self._began = 0.0
        self._timeout: asyncio.TimerHandle | None = None

    async def begin(self) -> None:
        """Waits until a slice may start. Does nothing during one."""
        if self._held:
            return
        shares, address = self._shares, self._address
        if self._room:
            shares.addresses.add(address)
            shares.rooms.add(self._room)
        of_routes = shares.of(address, PER_ROUTE, self._routes)
        wider = (PER_ADDRESS,) if of_routes.has_paused else (NONSTOP, PER_ADDRESS)
        # A delay helps only if others are playing. Behind some proxies, one address is everybody.
        only_address = shares.addresses.has_none_but(address)
        only_room = only_address and shares.rooms.has_none_but(self._room)
        # Narrowest first, so that a flood takes a single place in each wider queue.
        await self._enter(of_routes, skip_delay=only_room and of_routes.requests > 0)
        for policy in wider:
            await self._enter(shares.of(address, policy), skip_delay=only_address)
        # The time of all threads, since much of a request's work is done on others.
        self._began = time.process_time()
        self._timeout = asyncio.get_running_loop().call_later(LONGEST_SLICE_SECONDS, self.end)

    def end(self) -> None:
        """Must follow every `begin`, even one that was cancelled."""
        cost = 0.0
        if self._timeout:
            self._timeout.cancel()
            self._timeout = None
            cost = min(time.process_time() - self._began, HIGHEST_COST_SECONDS)
        while self._held:
            self._held.pop().leave(cost)

    async def _enter(self, share: TimeShare, skip_delay: bool) -> None:
        await share.enter(skip_delay)
        self._held.append(share)
