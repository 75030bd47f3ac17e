"""What the migrations make of a released database's chat and votes."""

import json

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.rooms.directory import Directory
from app.rooms.people import votes
from app.storage import backups, read_marks, sqlite
from app.storage.database import migrate, open_database
from app.storage.store import Store
from app.web.render.live_page import LivePage
from app.web.visitors import Site, Visitor
from tests.rooms.helpers import vote
from tests.support.released import KEYS, load_dump
from tests.support.text import english

pytestmark = pytest.mark.anyio

ROOM, DAMAGED_ROOM = (table["room"] for table in KEYS["tables"][:2])
FIRST_LINE = "Zoë rolls Wizard and magic: Wizard blocks"
PROPOSAL = {"number": 7, "motion": "rewind", "agreed": [0], "after_move": 0}
ODD_LINE = "<Cem> asks Cem (2) for {seat} {{0}}, Cement and Gone."


@pytest.fixture
def old_url(tmp_path, sql):
    """A released database, with a vote to go back running in one room."""
    url = load_dump("0003-played", tmp_path / "old.sqlite3")
    settings = {
        "proposal": PROPOSAL | {"first_line": FIRST_LINE},
        "former_players": [
            {"seat": 1, "name": "Gone", "namesake": 1, "bot": False, "last_move": 0}
        ],
    }
    sql(url, f"UPDATE rooms SET house = '{json.dumps(settings)}' WHERE id = '{ROOM}'")
    sql(url, f"UPDATE rooms SET house = '[3]' WHERE id = '{DAMAGED_ROOM}'")
    sql(url, f"INSERT INTO chat VALUES ('{ROOM}', 5, '', NULL, '{ODD_LINE}', '2026-12-30')")
    columns = "room_id, number, name, namesake, bot"
    sql(url, f"INSERT INTO members ({columns}) VALUES ('{ROOM}', 9, 'Cem', 2, false)")
    return url


def upgrade_in_place(old, engine):
    migrate(engine, "0003")
    with old.begin() as source, engine.begin() as target:
        backups._copy_rows(source, target)
    migrate(engine)


def restore_as_backup(old, engine):
    backups.restore_backup(sqlite.file_of(old), engine, replace=False)


@pytest.fixture(params=[upgrade_in_place, restore_as_backup])
async def room(request, old_url, engine):
    old = open_database(old_url)
    request.param(old, engine)
    old.dispose()
    directory = Directory(Store(engine), bot_pace=60)
    yield await directory.find(ROOM)
    await directory.close()


async def test_the_chat_reads_as_it_did_and_only_whole_names_are_marked(room, old_url, sql):
    before = sql(old_url, f"SELECT author, text FROM chat WHERE room_id = '{ROOM}' ORDER BY number")
    assert [(line.author, line.text or english(line.announcement)) for line in room.chat] == before

    page = LexborHTMLParser(LivePage(room, Visitor(None, Site("https://example.org"))).content())
    shown = page.css(".announced")
    assert [line.text() for line in shown] == [text for author, text in before if not author]
    assert [name.text() for name in shown[-1].css('bdi[translate="no"]')] == [
        "Cem",
        "Cem (2)",
        "Gone",
    ]


async def test_old_chat_does_not_count_as_unread(room):
    people = [member.person for member in room.roster.members if member.person]
    unread = [await room.store.read(read_marks.unread_lines, room.id, each) for each in people]
    assert set(unread) == {0}


async def test_a_running_vote_to_go_back_still_passes(room):
    assert FIRST_LINE in english(votes.question(room.roster.settings.proposal))
    (undecided,) = room.roster.undecided
    await vote(room, undecided.person)
    rewind = room.story.last
    assert rewind.restores == 0
    assert english(rewind.entries[0].message) == f"All agree to go back to before “{FIRST_LINE}”"


def test_a_room_with_settings_that_are_not_json_stops_no_upgrade(old_url, sql):
    sql(old_url, f"UPDATE rooms SET house = '{{' WHERE id = '{DAMAGED_ROOM}'")
    moves = sql(old_url, "SELECT * FROM moves")
    migrate(engine := open_database(old_url))
    engine.dispose()
    assert sql(old_url, "SELECT * FROM chat WHERE author = '' AND announcement IS NULL") == []
    assert sql(old_url, "SELECT * FROM moves") == moves
