"""One page's socket: commands come in, and changed regions go out."""

import asyncio
import gzip
import logging
from contextlib import suppress
from dataclasses import replace

import msgspec
from starlette.routing import WebSocketRoute
from starlette.status import WS_1011_INTERNAL_ERROR, WS_1013_TRY_AGAIN_LATER
from starlette.websockets import WebSocket, WebSocketDisconnect

from app import metrics
from app.rooms.people import access, open_seats
from app.rooms.refusals import Refusal, TooMany, Unavailable
from app.storage.notices import Signal
from app.storage.records import Roster
from app.text.messages import Text, say
from app.web import assets, commands, languages
from app.web.mailbox import Mailbox
from app.web.rate_limits import address_of
from app.web.render.live_page import LivePage
from app.web.services import services_of
from app.web.visitors import identify, visitor_of

logger = logging.getLogger(__name__)

MOST_QUEUED_FRAMES = 64
CLOSE_SECONDS = 2
COMPRESS_FROM_CHARACTERS = 32_000
"""A whole page is worth compressing. A move's frame is not, so the socket's own deflate is off."""
RELOAD_PAGE = 4000
"""Tells a page to load itself afresh: it is out of date, or its room is gone."""
TURNED_AWAY = 4001
"""The page shows the reason, and does not try again by itself."""


class Alert(msgspec.Struct, tag_field="signal", tag="alert"):
    """An error that no command of this page caused, such as a bot's."""

    refused: str


class Closing(msgspec.Struct, tag_field="signal", tag="closing"):
    """Why the socket is about to close. A close frame holds 123 bytes: too few in translation."""

    reason: str


class Connection:
    """A room's listener. A shared screen's context has no person, so it names its `owner`."""

    def __init__(
        self, socket: WebSocket, context: commands.Context, owner: str | None = None
    ) -> None:
        self.person = context.visitor.person or access.screen_id(owner)
        self._owner = owner or self.person
        self._socket = socket
        self._context = context
        self._page = LivePage(context.room, context.visitor)
        self._drawing = False
        self._frames: Mailbox[str] = Mailbox()
        self._seats: frozenset[int] = frozenset()
        self._roster: Roster | None = None
        self._bringing_profile: asyncio.Task[None] | None = None
        self._dropped: asyncio.Future[int] = asyncio.get_running_loop().create_future()

    def refresh(self) -> None:
        if not self._drawing:
            return
        if self._owner in self._context.room.roster.settings.barred:
            self.reload_page()
            return
        self._notice_new_seats()
        try:
            frame = self._page.frame()
        except Exception:
            # The move is stored, and the other pages must still hear of it.
            logger.exception("Room %s could not be drawn", self._context.room.id)
            self._drop(WS_1011_INTERNAL_ERROR)
        else:
            if frame:
                self._queue(frame)

    def alert(self, text: Text) -> None:
        self._queue(_json(Alert(self._context.language.plain(text))))

    def signal(self, signal: Signal) -> None:
        if signal.seats is None or self._context.seats.intersection(signal.seats):
            self._queue(signal.frame)

    def reload_page(self) -> None:
        self._drop(RELOAD_PAGE)

    async def serve(self) -> None:
        room, turnstile = self._context.room, self._context.services.turnstile
        room.add_listener(self)
        try:
            # Coming draws a whole page, and going redraws the others.
            await turnstile.wait()
            await self._keep_up_to_date()
            await turnstile.wait()
        finally:
            room.remove_listener(self)
        if self._dropped.done():
            await _close(self._socket, self._dropped.result())

    async def _keep_up_to_date(self) -> None:
        self._drawing = True
        self.refresh()
        sending = asyncio.create_task(self._send())
        receiving = asyncio.create_task(self._receive())
        try:
            parts = (sending, receiving, self._dropped)
            ended, _ = await asyncio.wait(parts, return_when="FIRST_COMPLETED")
            for part in ended:
                # Raises what went wrong there, so that the server logs it.
                part.result()
        finally:
            self._drawing = False
            sending.cancel()
            receiving.cancel()

    def _notice_new_seats(self) -> None:
        if self._context.room.roster is not self._roster:
            self._roster, seats = self._context.room.roster, self._context.seats
            if seats - self._seats:
                self._bringing_profile = asyncio.create_task(self._bring_profile())
            self._seats = seats

    async def _bring_profile(self) -> None:
        """Gives the table this person's colour and addresses, whenever they get a seat."""
        context = self._context
        try:
            await context.services.notifier.bring_profile(context.room, context.person)
        except Refusal:
            pass
        except Exception:
            logger.exception("A profile could not be brought to room %s", context.room.id)
        self._bringing_profile = None

    def _queue(self, frame: str) -> None:
        if self._frames.qsize() < MOST_QUEUED_FRAMES:
            self._frames.put_nowait(frame)
        else:
            # It reconnects by itself, and is then sent the whole content.
            self._drop(WS_1013_TRY_AGAIN_LATER)

    def _drop(self, code: int) -> None:
        if not self._dropped.done():
            self._dropped.set_result(code)

    async def _send(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await self._write(await self._frames.get())

    async def _write(self, frame: str) -> None:
        if len(frame) >= COMPRESS_FROM_CHARACTERS and "gzip" in self._socket.query_params:
            await self._socket.send_bytes(gzip.compress(frame.encode(), compresslevel=4))
        else:
            await self._socket.send_text(frame)

    async def _receive(self) -> None:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            if self._dropped.done():
                return
            frame = message.get("text") or message.get("bytes") or ""
            # A command that has begun is finished, even if its socket closes meanwhile.
            reply = await asyncio.shield(self._answer(frame))
            self._queue(_json(reply))

    async def _answer(self, frame: str | bytes) -> commands.Reply:
        try:
            return await commands.answer(frame, self._context)
        except Refusal as refusal:
            metrics.count_refusal(refusal)
            return self._context.refusal(refusal.message)
        except Exception:
            logger.exception("A command failed in room %s", self._context.room.id)
            return self._context.refusal(
                say("Something went wrong on the server. Please try again.")
            )


async def room_socket(socket: WebSocket, room_id: str) -> None:
    services, query = services_of(socket), socket.query_params
    screen = query.get("screen") == "true"
    # Accept first: a browser cannot read the reason for a refused handshake, and would retry.
    await socket.accept()
    # The page's own, so a choice made in another tab does not leave it in two languages.
    if (language := query.get("language", "")) in languages.CODES:
        socket.state.page_language = language
        await languages.load(language)
    try:
        # Only an open socket can say what went wrong here.
        await identify(socket)
        person = visitor_of(socket).person
        room = await services.room_for(room_id, person, as_screen=screen)
        if query.get("version", assets.VERSION) != assets.VERSION:
            await _close(socket, RELOAD_PAGE)
            return
        # A shared screen shows what a spectator sees, even in a player's browser.
        visitor = replace(visitor_of(socket), person=None) if screen else visitor_of(socket)
        context = commands.Context(services, room, visitor, address_of(socket))
        if screen and room.roster.settings.locked:
            await room.revise(lambda roster: access.admit_screen(roster, person))
        await open_seats.close_on_return(room, context.seats)
        connection, device = Connection(socket, context, person), visitor.device
        with (
            services.rate_limits.socket_slot(context.address, room, context.visitor.person),
            services.directory.devices.watch(device, person, connection.reload_page),
            metrics.SOCKETS.track_inprogress(),
        ):
            if device:
                # It may have been signed out while the room was being read.
                await services.directory.devices.check(device)
            # They have been read, and would take memory for as long as the page is open.
            socket.scope["headers"].clear()
            await connection.serve()
    except Unavailable as refusal:
        await _close(socket, WS_1013_TRY_AGAIN_LATER, refusal.message)
    except TooMany as refusal:
        metrics.count_refusal(refusal)
        await _close(socket, TURNED_AWAY, refusal.message)
    except Refusal:
        await _close(socket, RELOAD_PAGE)


ROUTE = WebSocketRoute("/rooms/{room_id}/socket", room_socket)


async def _close(socket: WebSocket, code: int, reason: Text | None = None) -> None:
    # The other side may be gone, or may have stopped reading.
    with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
        async with asyncio.timeout(CLOSE_SECONDS):
            if reason is not None:
                words = languages.language_of(socket).plain(reason)
                await socket.send_text(_json(Closing(words)))
            await socket.close(code)


def _json(frame: msgspec.Struct) -> str:
    # msgspec refuses a subclass of `str`, and a reply may hold `Markup`.
    return msgspec.json.encode(frame, enc_hook=str).decode()
