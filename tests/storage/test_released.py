"""A database from each released schema must open, whole, in every later version.

After adding a migration, dump a database with a game of each kind in mid-play into `released/`.
Never edit an older dump.
"""

import pytest

from app.engine.autoplay import as_the_bot, play_on
from app.rooms.directory import Directory
from app.rooms.groups import overview
from app.rooms.people import profiles
from app.storage import people
from app.storage.database import migrate, open_database
from app.storage.store import Store
from app.web import assets
from app.web.render.live_page import LivePage
from app.web.visitors import Site, Visitor
from tests.support.released import DUMPS, RELEASED, load_dump


@pytest.mark.anyio
@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
async def test_a_released_database_opens_and_its_games_play_on(dump, tmp_path, sql):
    url = load_dump(dump.stem, tmp_path / "old.sqlite3")
    rooms = sql(url, "SELECT room_id, max(number) FROM moves GROUP BY room_id")
    engine = open_database(url)
    migrate(engine)
    directory = Directory(Store(engine), bot_pace=60)
    assert rooms
    for room_id, move in rooms:
        room = await directory.find(room_id)
        assert (room.match.move, len(list(room.story))) == (move, move + 1)
        page = LivePage(room, Visitor("a browser", Site("https://example.org"))).content()
        assert "Zoë" in page
        assert "Viel Glück!" in page
        *_, last = play_on(room.match, as_the_bot, 0, 20_000)
        assert last.after.result
    await directory.close()


def test_every_released_icon_is_still_there_for_the_stories_that_name_it():
    for name in (RELEASED / "icons.txt").read_text().split():
        assert f'id="{name}"' in assets.symbol(name)


@pytest.mark.anyio
async def test_a_released_group_and_its_people_open(tmp_path):
    engine = open_database(load_dump("0008", tmp_path / "old.sqlite3"))
    migrate(engine)
    store = Store(engine)
    (group,) = await overview.of_person(store, "ben")
    assert (group.name, await profiles.name_of(store, "ann")) == ("Friday club", "Zoë")
    assert await store.read(people.person_of, "anns-phone") == "ann"
    await store.close()
