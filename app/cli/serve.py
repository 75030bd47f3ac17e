"""Running the server, in one process or in several."""

import errno
import logging
import os
import socket
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click
import uvicorn
from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from app import metrics
from app.cli import lan
from app.cli.database import opened_database
from app.cli.environment import read_settings
from app.cli.gc_tuning import keep_pauses_short
from app.cli.socket_protocol import SocketProtocol
from app.main import create_app
from app.setting_values import trimmed
from app.settings import ENV_PREFIX, Settings
from app.storage import listening, sqlite
from app.storage.database import describe, is_postgres, migrate
from app.web.size_limits import LARGEST_BYTES

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
PUBLIC_URL = f"{ENV_PREFIX}PUBLIC_URL"

SHUTDOWN_SECONDS = 5
WORKER_TIMEOUT_SECONDS = 30
LOCK_WAIT_SECONDS = 3
"""How long to wait for a server that may be stopping."""

ONE_WORKER = (
    "With SQLite, --workers must be 1: it cannot tell one process of another's moves. "
    f"For more, set {ENV_PREFIX}DATABASE_URL to a Postgres database."
)
MANY_WORKERS = (
    "Workers take sockets by chance, so most rooms are drawn in several of them, and they may make "
    "fewer moves than one would. To gain from more cores, run servers with one worker each behind "
    "nginx: `QUESTROOM_SERVERS={workers} docker compose up`, or see docs/hosting.md."
)


def serve(host: str | None, port: int, workers: int = 1, at_home: bool = False) -> None:
    settings = read_settings()
    if host is None:
        host = EVERY_ADDRESS if at_home else LOOPBACK
    host = trimmed(host).strip("[]")
    interfaces = lan.home_interfaces() if at_home else []
    home_host = _home_host(host, interfaces, settings) if at_home else None
    with ExitStack() as held:
        with opened_database(settings.database_url, "The database cannot be opened") as engine:
            if is_postgres(engine):
                listening.require_delivery(engine)
            elif workers > 1:
                raise click.UsageError(ONE_WORKER)
            else:
                held.enter_context(_as_only_server(sqlite.file_of(engine)))
            # First, so that a server that cannot start does not migrate under one that runs.
            listener = held.enter_context(_listen(host, port))
            migrate(engine)

        click.echo(f"Games are kept in {describe(engine)}")
        address = _address(home_host or host, listener)
        click.echo(f"Questroom is at {address}")
        if home_host:
            # Each worker reads its settings from the environment.
            os.environ[PUBLIC_URL] = address
            lan.show(address, [each for each in interfaces if str(each.address) != home_host])
        elif settings.public_url:
            click.echo(f"Friends are invited to {settings.public_url}")
        if settings.admin_password:
            site = str(settings.public_url or address).rstrip("/")
            click.echo(f"The owner's page is at {site}/admin")
        if settings.backup_folder:
            click.echo(f"Backups go to {settings.backup_folder}")
        if workers > 1:
            click.echo(MANY_WORKERS.format(workers=workers), err=True)
        _run(settings, listener, workers)


def _home_host(host: str, interfaces: list[lan.Interface], settings: Settings) -> str:
    """The one for invitations."""
    if settings.public_url:
        raise click.UsageError(
            f"--lan and {PUBLIC_URL} both choose the address in invitations. Leave one out."
        )
    if host not in (EVERY_ADDRESS, "::"):
        return host
    if host != EVERY_ADDRESS:
        raise click.UsageError("--lan serves IPv4. Leave --host out, or give one address.")
    if not interfaces:
        raise click.ClickException(lan.NO_NETWORK)
    return str(interfaces[0].address)


def _address(host: str, listener: socket.socket) -> str:
    shown_host = f"[{host}]" if ":" in host else host
    return f"http://{shown_host}:{listener.getsockname()[1]}"


@contextmanager
def _as_only_server(file: Path) -> Iterator[None]:
    lock_file = file.with_name(f"{file.name}-lock")
    sqlite.create_privately(lock_file)
    try:
        with sqlite.holding(lock_file, LOCK_WAIT_SECONDS):
            sqlite.make_private(file)
            yield
    except sqlite.Locked:
        raise click.ClickException(
            f"Another Questroom server is already using {file}. Play on that one, or stop it "
            f"first. A second server needs a file of its own in {ENV_PREFIX}DATABASE_URL, "
            "or Postgres for both."
        ) from None


def _run(settings: Settings, listener: socket.socket, workers: int) -> None:
    config = _config(settings, workers)
    if workers == 1:
        uvicorn.Server(config).run([listener])
        return
    with tempfile.TemporaryDirectory(prefix="questroom-metrics-") as folder:
        if settings.metrics:
            os.environ[metrics.SHARED_FOLDER_VARIABLE] = folder
        supervisor = _Workers(config, [listener])
        supervisor.run()
    if any(process.exitcode == STARTUP_FAILURE for process in supervisor.processes):
        raise click.ClickException("A worker could not start. The log above says why.")


def worker_app() -> FastAPI:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    return create_app(alongside=keep_pauses_short)


def _config(settings: Settings, workers: int) -> uvicorn.Config:
    return uvicorn.Config(
        f"{__name__}:{worker_app.__name__}",
        factory=True,
        workers=workers,
        timeout_worker_healthcheck=WORKER_TIMEOUT_SECONDS,
        # `ForwardedMiddleware` reads these.
        proxy_headers=False,
        ws=SocketProtocol,
        ws_max_size=LARGEST_BYTES,
        ws_ping_interval=settings.heartbeat,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        # Below this level uvicorn logs paths, and a personal link is a path.
        log_level="warning",
        access_log=False,
    )


class _Workers(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        before = {process.pid for process in self.processes}
        super().keep_subprocess_alive()
        for pid in before - {process.pid for process in self.processes}:
            assert pid
            metrics.forget_worker(pid)


def _listen(host: str, port: int) -> socket.socket:
    if not host:
        # The system would take it for every address.
        raise click.UsageError("--host is empty. Give 127.0.0.1, or 0.0.0.0 to let others in.")
    if "/" in host or host.count(":") == 1:
        raise click.UsageError("--host takes only an address, such as 0.0.0.0. Use --port too.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise click.ClickException(
                f"Port {port} is in use. If that is Questroom, play there or stop it first. "
                "If it is another program, choose another --port."
            ) from error
        raise click.ClickException(
            f"Cannot listen on {host} port {port}: {error.strerror}. Try another --port or --host."
        ) from error
    # Connections inherit this. asyncio sets it only on the sockets that it opened itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener
