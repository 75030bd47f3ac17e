"""Running the server, in one process or in several."""

import logging
import os
import socket
import tempfile

import click
import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from app import metrics
from app.interpreter import keep_pauses_short
from app.main import create_app
from app.operating import read_settings, the_database
from app.settings import ENV_PREFIX, Settings
from app.storage.database import describe, is_postgres, migrate
from app.web.sizes import LARGEST_BYTES

SHUTDOWN_SECONDS = 5
WORKER_PATIENCE_SECONDS = 30

ONE_WORKER = (
    "With SQLite, --workers must be 1: it cannot tell one process of another's moves. "
    f"For more, set {ENV_PREFIX}DATABASE_URL to a Postgres database."
)


def serve(host: str, port: int, workers: int = 1) -> None:
    settings = read_settings()
    with the_database(settings, "The database cannot be opened") as engine:
        if workers > 1 and not is_postgres(engine):
            raise click.UsageError(ONE_WORKER)
        migrate(engine)

    listener = _listen(host, port)
    click.echo(f"Games are kept in {describe(engine)}")
    shown_host = f"[{host}]" if ":" in host else host
    click.echo(f"Questroom is at http://{shown_host}:{listener.getsockname()[1]}")
    if settings.public_url:
        click.echo(f"Friends are invited to {settings.public_url}")

    config = _config(settings, workers)
    if workers == 1:
        uvicorn.Server(config).run([listener])
        return
    with tempfile.TemporaryDirectory(prefix="questroom-metrics-") as folder:
        if settings.metrics == "on":
            os.environ[metrics.SHARED_FOLDER_VARIABLE] = folder
        _Workers(config, [listener]).run()


def worker_app() -> FastAPI:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    return create_app(alongside=keep_pauses_short)


def _config(settings: Settings, workers: int) -> uvicorn.Config:
    return uvicorn.Config(
        f"{__name__}:{worker_app.__name__}",
        factory=True,
        workers=workers,
        timeout_worker_healthcheck=WORKER_PATIENCE_SECONDS,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=settings.trusted_proxies,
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
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise click.ClickException(
            f"Cannot listen on {host} port {port}: {error.strerror}. Try another --port or --host."
        ) from error
