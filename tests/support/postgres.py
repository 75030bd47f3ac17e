"""A Postgres server of a test's own, which it may stop and start."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

import psutil

PROGRAMS = max(Path("/usr/lib/postgresql").glob("*/bin"), default=None)
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
# Postgres refuses to run as root.
OWNER = "postgres" if os.geteuid() == 0 else None


class Cluster:
    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp(prefix="questroom-postgres."))
        if OWNER:
            shutil.chown(self._folder, OWNER)
        self.url = f"postgresql://postgres@/postgres?host={self._folder}"
        self._run("initdb", "--auth=trust", "--username=postgres", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if (self._folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    @property
    def pid(self) -> int:
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def start(self) -> None:
        options = f"-k {self._folder} -c listen_addresses=''"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "--options", options)

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--mode", "immediate")

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Its connections stay open, and nothing answers on them."""
        postmaster = psutil.Process(self.pid)
        postmaster.suspend()
        children = postmaster.children()
        try:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.suspend()
            yield
        finally:
            for process in (*children, postmaster):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    @contextmanager
    def pooler(self, mode: str) -> Iterator[str]:
        """The address of a PgBouncer in front of it."""
        assert PGBOUNCER, "PgBouncer is not installed."
        config = self._folder / "pgbouncer.ini"
        config.write_text(
            f"[databases]\n* = host={self._folder} user=postgres\n"
            f"[pgbouncer]\nunix_socket_dir = {self._folder}\nlisten_port = 6432\n"
            f"auth_type = any\nadmin_users = postgres\npool_mode = {mode}\n"
        )
        with subprocess.Popen([PGBOUNCER, "--quiet", config], user=OWNER, cwd="/") as process:
            try:
                while process.poll() is None and not _answers(self._folder / ".s.PGSQL.6432"):
                    time.sleep(0.05)
                yield f"{self.url}&port=6432"
            finally:
                process.terminate()

    def _run(self, program: str, *arguments: str | Path) -> None:
        assert PROGRAMS, "Postgres is not installed."
        command = [PROGRAMS / program, "--pgdata", self._folder / "data", *arguments]
        subprocess.run(command, user=OWNER, cwd="/", check=True, stdout=subprocess.DEVNULL)


def _answers(path: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as client:
        return client.connect_ex(str(path)) == 0
