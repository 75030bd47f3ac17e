"""A Postgres server of a test's own, which it may stop and start."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Self

PROGRAMS = max(Path("/usr/lib/postgresql").glob("*/bin"), default=None)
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

    def start(self) -> None:
        options = f"-k {self._folder} -c listen_addresses=''"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "--options", options)

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--mode", "immediate")

    def _run(self, program: str, *arguments: str | Path) -> None:
        assert PROGRAMS, "Postgres is not installed."
        command = [PROGRAMS / program, "--pgdata", self._folder / "data", *arguments]
        subprocess.run(command, user=OWNER, cwd="/", check=True, stdout=subprocess.DEVNULL)
