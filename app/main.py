"""The ASGI application."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from fastapi import Depends, FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route

from app import paths
from app.rooms.damage import DamageSearch
from app.rooms.directory import Directory
from app.rooms.notify import push
from app.rooms.notify.notifier import Notifier
from app.rooms.notify.sender import Sender
from app.settings import Settings
from app.storage.database import migrate, open_database
from app.storage.outbox import OutboxStore
from app.web import errors
from app.web.admin.backups import Backups
from app.web.assets import ICONS, CachedStaticFiles
from app.web.languages import language_for
from app.web.middleware import sub_path
from app.web.middleware.balancer import BalancerMiddleware
from app.web.middleware.forwarded import ForwardedMiddleware
from app.web.middleware.languages import LanguageMiddleware
from app.web.middleware.link_cleanup import LinkCleanupMiddleware
from app.web.middleware.security import SecurityMiddleware, host_of
from app.web.middleware.sockets import SocketMiddleware
from app.web.middleware.throttle import ThrottleMiddleware
from app.web.middleware.time_shares import TimeShares
from app.web.rate_limits import RateLimits
from app.web.routes import (
    admin,
    api,
    board_description,
    devices,
    game_files,
    groups,
    installing,
    language_choice,
    notify,
    pages,
    people,
    personal_links,
    public,
    replays,
    shared_screen,
    socket,
    tutorials,
)
from app.web.services import Services
from app.web.visitors import identify

CLOSE_SECONDS = 3

IDENTIFYING_ROUTERS = (
    api.router,
    notify.router,
    pages.router,
    people.router,
    devices.router,
    groups.router,
    installing.router,
    language_choice.router,
    personal_links.router,
    replays.router,
    game_files.router,
    game_files.uploads,
    shared_screen.router,
    board_description.router,
    tutorials.router,
)
OTHER_ROUTERS = (public.router,)
ADMIN_ROUTERS = (admin.sign_in_router, admin.router)
ROUTERS = IDENTIFYING_ROUTERS + OTHER_ROUTERS + ADMIN_ROUTERS


def create_app(
    settings: Settings | None = None,
    alongside: Callable[[Callable[[], int]], Coroutine[None, None, None]] | None = None,
) -> FastAPI:
    """Migrates the database, and returns the application that serves it.

    `alongside` runs while it serves. It is for tuning the whole process, as only `serve` may,
    and can ask how many rooms and sockets are open.
    """
    settings = settings or Settings()
    engine = open_database(settings.database_url)
    migrate(engine)
    push_key = push.stored_key(engine)
    sub_path.use(settings.sub_path)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Services]]:
        store = OutboxStore(engine)
        directory = Directory(store, settings.bot_pace)
        directory.start(settings.heartbeat, settings.idle_seconds)
        sender = Sender(store, directory, settings.notify_hosts, push_key, language_for)
        sender.start(settings.heartbeat)
        notifier = Notifier(settings.notify_hosts, push_key)
        task = asyncio.create_task(alongside(directory.rooms_and_sockets)) if alongside else None
        rate_limits = RateLimits(settings.rate_limits)
        backups, damage = Backups(settings, engine), DamageSearch(store)
        backups.start()
        yield {"services": Services(settings, directory, rate_limits, notifier, backups, damage)}
        if task:
            task.cancel()
        await backups.close()
        await damage.close()
        await sender.close()
        # A database that does not answer must not keep the server from stopping.
        with suppress(TimeoutError):
            await asyncio.wait_for(directory.close(), CLOSE_SECONDS)

    # FastAPI's own docs pages load scripts from another host, so `pages` serves ours.
    app = FastAPI(
        title="Questroom",
        version=version("questroom"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    for router in IDENTIFYING_ROUTERS:
        app.include_router(router, dependencies=[Depends(identify)])
    for router in OTHER_ROUTERS + (ADMIN_ROUTERS if settings.admin_password else ()):
        app.include_router(router)
    app.mount("/static/{version}", CachedStaticFiles(directory=paths.STATIC))
    app.mount("/i/{version}", CachedStaticFiles(directory=ICONS))
    errors.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(LinkCleanupMiddleware)
    app.add_middleware(SocketMiddleware, route=socket.ROUTE)
    app.add_middleware(SecurityMiddleware, public_host=host_of(settings.public_url))
    if settings.rate_limits:
        app.state.shares = TimeShares()
        app.add_middleware(ThrottleMiddleware, shares=app.state.shares)
    app.add_middleware(LanguageMiddleware)
    app.add_middleware(sub_path.SubPathMiddleware, first_segments=_first_segments())
    app.add_middleware(ForwardedMiddleware, proxies=settings.trusted_proxies)
    if settings.balancer:
        app.add_middleware(BalancerMiddleware, host=settings.balancer)
    return app


def _first_segments() -> set[str]:
    routes = (route for router in ROUTERS for route in router.routes)
    own = (route.path for route in routes if isinstance(route, Route))
    return {"static", "i", "openapi.json", *map(sub_path.first_segment, own)}
