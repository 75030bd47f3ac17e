"""Many rooms in play while servers are killed, Postgres crashes and sockets are cut or stalled."""

import math
import random
import signal
import threading
import time
from contextlib import ExitStack
from dataclasses import dataclass, replace

from app.games import GAMES
from tests.chaos import over_days
from tests.chaos.audit import audit
from tests.chaos.clients import Mischief, Player, Watcher
from tests.chaos.forked_server import ForkedServer
from tests.support.receiver import HOST, Receiver

KILLS_IN_A_SPELL = 100
LONG_OUTAGE_SECONDS = 3
"""Long enough for a server's leases to end, and for the others to take over its bots."""


@dataclass(frozen=True)
class Plan:
    servers: int = 3
    rooms: int = 12
    slow_rooms: int = 3
    """Over days: this many that are played by messages, and as many by deadlines."""
    kills: int = 50
    database_crashes: int = 5
    seed: int = 0

    def spells(self):
        """Each has a new database and new games, so that none runs out and nothing grows."""
        count = max(1, math.ceil(self.kills / KILLS_IN_A_SPELL))
        for index in range(count):
            kills = len(range(index, self.kills, count))
            crashes = len(range(index, self.database_crashes, count))
            yield replace(self, kills=kills, database_crashes=crashes, seed=self.seed + index)


def run(plan, cluster, folder):
    rng = random.Random(plan.seed)
    stopping = threading.Event()
    with ExitStack() as running:
        receiver = running.enter_context(Receiver())
        settings = {"heartbeat": 1, "bot_pace": 0.2, "notify_hosts": HOST}
        servers = [
            ForkedServer(
                cluster.url, folder, str(plan.seed + 1), hour=over_days.HOUR_SECONDS, **settings
            )
            for _ in range(plan.servers)
        ]
        for server in servers:
            running.enter_context(server)
        running.callback(stopping.set)
        players, watchers = _seat_everyone(plan, servers, stopping, rng)
        deserted = []
        for _ in range(plan.slow_rooms):
            room = over_days.open_table(servers[0])
            players += [
                over_days.Correspondent(servers, stopping, rng.random(), room, seat, receiver)
                for seat in range(3)
            ]
            timed = over_days.open_table(servers[0], deadline_hours=over_days.DEADLINE_HOURS)
            deserted.append(timed.id)
        for client in (*players, *watchers):
            client.start()

        _break_things(plan, cluster, servers, watchers, rng)
        return audit(cluster.url, players, watchers, deserted, stopping, servers[0].log_file)


def _break_things(plan, cluster, servers, watchers, rng):
    faults = ["kill"] * plan.kills + ["crash"] * plan.database_crashes
    away, back_at = None, 0
    for fault in rng.sample(faults, len(faults)):
        time.sleep(rng.uniform(0.3, 1.2))
        if away and time.monotonic() > back_at:
            _restart(away)
            away = None
        for watcher in rng.sample(watchers, 2):
            watcher.mischief = rng.choice(list(Mischief))
        if fault == "crash":
            cluster.crash()
            time.sleep(rng.uniform(0, 1))
            cluster.start()
            continue
        victim = rng.choice([server for server in servers if server is not away])
        victim.stop(signal.SIGKILL)
        assert victim.exit_code == -signal.SIGKILL, "A server had ended by itself."
        if not away and len(servers) > 1 and rng.random() < 0.15:
            away, back_at = victim, time.monotonic() + LONG_OUTAGE_SECONDS
        else:
            _restart(victim)
    if away:
        _restart(away)


def _restart(server):
    server.start()
    server.http.get("/healthz")


def _seat_everyone(plan, servers, stopping, rng):
    players, watchers = [], []
    for number in range(plan.rooms):
        game = list(GAMES)[number % len(GAMES)]
        if number % 4 == 2:
            with servers[0].visitor() as host:
                room_id = servers[0].bot_table(host, game, bots=2, host_plays=False)
        else:
            room = servers[0].new_game(game=game)
            room_id = room.id
            # Two devices for each seat, so that the same click races itself on two servers.
            players += [Player(servers, stopping, rng.random(), room, s) for s in (0, 0, 1, 1)]
        watchers += [Watcher(servers, stopping, rng.random(), room_id) for _ in range(2)]
    return players, watchers
