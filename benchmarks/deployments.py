"""Servers on a Postgres of their own, behind nginx with the file that Compose gives it."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import psutil

from benchmarks import ours
from benchmarks.servers import Server, questroom
from tests.support.balancer import Balancer, free_port
from tests.support.postgres import Cluster


class Replica:
    """A server that comes back on the same port."""

    server: Server

    def __init__(self, database_url: str, workers: int) -> None:
        self.port = free_port()
        self._database_url = database_url
        self._workers = workers
        self._running = ExitStack()

    def start(self) -> None:
        command = questroom(self._database_url, self._workers, self.port, balancer="127.0.0.1")
        self.server = self._running.enter_context(command)

    def stop(self) -> None:
        self._running.close()


@dataclass(frozen=True)
class Deployment:
    postgres: Cluster
    replicas: Sequence[Replica]
    nginx: Balancer

    @property
    def front(self) -> Server:
        return Server(self.nginx.url.replace("http", "ws"), psutil.Process(self.nginx.pid))

    def cpu_seconds(self) -> dict[str, float]:
        return {
            "Questroom": sum(replica.server.cpu_seconds() for replica in self.replicas),
            "Postgres": Server("", psutil.Process(self.postgres.pid)).cpu_seconds(),
            "nginx": self.front.cpu_seconds(),
        }


@contextmanager
def deployed(tables: Sequence[ours.Table], servers: int, workers: int = 1) -> Iterator[Deployment]:
    with Cluster() as postgres, ExitStack() as running:
        ours.store(postgres.url, tables)
        replicas = []
        for _ in range(servers):
            replicas.append(replica := Replica(postgres.url, workers))
            replica.start()
            running.callback(replica.stop)
        with Balancer(replica.port for replica in replicas) as nginx:
            yield Deployment(postgres, replicas, nginx)
