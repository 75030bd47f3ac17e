from itertools import count

import pytest

from app.games import GAMES
from app.rooms.directory import Hall
from app.rooms.play import acting
from app.storage.database import migrate, open_database
from app.storage.store import Store
from tests.support.toy import TOY


@pytest.fixture
async def new_hall(sqlite_url, monkeypatch):
    """Each call is another server process on the same database."""
    monkeypatch.setitem(GAMES, "toy", TOY)
    seeds = (f"secret-{number}" for number in count())
    monkeypatch.setattr(acting, "new_secret", lambda: next(seeds))
    halls = []

    def new_hall(url=sqlite_url):
        engine = open_database(url)
        migrate(engine)
        halls.append(Hall(Store(engine), bot_pace=0))
        return halls[-1]

    yield new_hall
    for hall in halls:
        await hall.close()


@pytest.fixture
async def hall(new_hall):
    return new_hall()


@pytest.fixture
async def room(hall):
    room, _ = await hall.open_game("toy", ["Ann", "Ben"], {})
    return room
