"""The application inside the test's own event loop, with the limits on."""

import asyncio
import json
from contextlib import asynccontextmanager
from types import SimpleNamespace

from app.main import create_app
from app.settings import Settings
from tests.support.server import PATIENCE

HOME = "192.0.2.1"


class Call:
    """One request or socket, made straight to the application."""

    def __init__(self, served, method, path, address=HOME):
        self.sent, self.received = asyncio.Queue(), asyncio.Queue()
        scope = {
            "path": path,
            "query_string": b"",
            "headers": [(b"host", b"localhost"), (b"cookie", b"questroom=ann")],
            "client": (address, 1),
            "state": dict(served.state),
        }
        if method == "SOCKET":
            scope |= {"type": "websocket", "scheme": "ws"}
            self.sent.put_nowait({"type": "websocket.connect"})
        else:
            scope |= {"type": "http", "scheme": "http", "method": method}
            self.sent.put_nowait({"type": "http.request"})
        self.task = asyncio.create_task(served.app(scope, self.sent.get, self.received.put))

    async def next(self):
        return await asyncio.wait_for(self.received.get(), PATIENCE)

    async def reply(self):
        while not (text := (await self.next()).get("text") or "").startswith("{"):
            pass
        return json.loads(text)

    async def finish(self):
        self.sent.put_nowait({"type": "websocket.disconnect", "code": 1000})
        await asyncio.wait_for(self.task, PATIENCE)


@asynccontextmanager
async def serving(database_url):
    app = create_app(Settings(database_url=database_url))
    async with app.router.lifespan_context(app) as state:
        room, _ = await state["services"].directory.open_game("cauldron-quest", ["Ann"], {})
        yield SimpleNamespace(app=app, state=state, shares=app.state.shares, room_id=room.id)
