"""The ASGI application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from app import paths
from app.rooms.hall import Hall
from app.settings import Settings
from app.storage.database import migrate, open_database
from app.storage.store import Store
from app.web import api, errors, pages, socket
from app.web.assets import CachedStaticFiles
from app.web.guard import Guard, host_of
from app.web.rates import Rates
from app.web.services import Services


def create_app(settings: Settings | None = None) -> FastAPI:
    """Migrates the database, and returns the application that serves it."""
    settings = settings or Settings()
    engine = open_database(settings.database_url)
    migrate(engine)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Services]]:
        hall = Hall(Store(engine), settings.bot_pace)
        sweeping = asyncio.create_task(hall.sweep_for_ever())
        yield {"services": Services(settings, hall, Rates(settings.rate_limits == "on"))}
        sweeping.cancel()
        await hall.close()

    # FastAPI's own docs pages load scripts from another host, so `pages` serves ours.
    app = FastAPI(
        title="Questroom",
        version=version("questroom"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    for router in (api.router, pages.router, socket.router):
        app.include_router(router)
    app.mount("/static/{version}", CachedStaticFiles(directory=paths.STATIC))
    errors.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, public_host=host_of(settings.public_url))
    return app
