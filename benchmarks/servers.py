"""Server processes on loopback, and what they consume."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from app.settings import ENV_PREFIX
from benchmarks.parts import MIB

QUIET_SECONDS = 0.2


@dataclass(frozen=True)
class Server:
    address: str
    """For sockets."""
    process: psutil.Process

    def cpu_seconds(self) -> float:
        """Of all its threads and workers, with those that have ended."""
        seconds = 0.0
        for process in (self.process, *self.process.children()):
            with suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                seconds += times.user + times.system + times.children_user + times.children_system
        return seconds

    def resident_mib(self) -> float:
        return self.process.memory_info().rss / MIB

    def settle(self) -> None:
        """Waits until it has nothing to do."""
        before = -1.0
        while (now := self.cpu_seconds()) > before:
            before = now
            time.sleep(QUIET_SECONDS)


@contextmanager
def serving(
    command: Sequence[str | Path], environment: Mapping[str, str], folder: Path | None = None
) -> Iterator[Server]:
    """Starts a server that prints where it is."""
    with subprocess.Popen(
        command, env=environment, cwd=folder, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            assert process.stdout
            said = next((line for line in process.stdout if " is at http://" in line), None)
            if said is None:
                raise RuntimeError(f"{command[0]} did not start.")
            address = said.partition(" is at ")[2].strip().replace("http", "ws")
            server = Server(address, psutil.Process(process.pid))
            server.settle()
            yield server
        finally:
            process.terminate()


def questroom(
    database_url: str, workers: int = 1, port: int = 0, **settings: str
) -> AbstractContextManager[Server]:
    """The real command, with its default durability."""
    # All the sockets come from one address.
    settings = {"database_url": database_url, "rate_limits": "off"} | settings
    environment = {name: value for name, value in os.environ.items() if ENV_PREFIX not in name}
    environment |= {ENV_PREFIX + name.upper(): value for name, value in settings.items()}
    program = Path(sys.executable).with_name("questroom")
    options = ("--port", str(port), "--workers", str(workers))
    return serving((program, "serve", *options), environment)


@contextmanager
def new_sqlite() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        yield f"sqlite:///{folder}/bench.sqlite3"
