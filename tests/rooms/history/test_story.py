import pytest
from selectolax.lexbor import LexborHTMLParser

from app.rooms.history import earlier_turns, past_moves
from app.rooms.people import announcements, handover
from app.rooms.play import acting
from app.text.languages import ENGLISH
from app.web.render.live_page import LivePage
from app.web.routes.api_models import room_document
from app.web.screens import replay
from app.web.visitors import Site, Visitor
from tests.rooms.helpers import go_back, play, started

pytestmark = pytest.mark.anyio

GUEST = Visitor(None, Site("https://example.org"))


def struck(html):
    passages = LexborHTMLParser(html).css("#story li:has(s)")
    return [int(passage.id.removeprefix("told-")) for passage in passages]


async def test_going_back_strikes_the_turns_out_wherever_the_story_is_told(directory):
    room = await started(directory, "cauldron-quest")
    await play(room, 8)
    live_page, target = LivePage(room, GUEST), earlier_turns.of(room)[1].after_move
    assert struck(live_page.content()) == []
    abandoned = [told.number for told in room.story if told.number > target and told.entries]
    await go_back(room, target)

    assert struck(live_page.frame()) == struck(LivePage(room, GUEST).content()) == abandoned
    log = room_document(room, frozenset(), ENGLISH).log
    assert {line.move for line in log if line.text.startswith("Taken back: ")} == set(abandoned)
    for move, expected in [(8, []), (9, abandoned)]:
        assert struck(replay.content(await past_moves.moment(room, move), GUEST)) == expected


async def test_a_move_that_a_successor_takes_back_keeps_its_maker(directory):
    room = await started(directory, "andor-family")
    walk = next(a for a in room.match.actions_of(frozenset({0})) if not room.match.act(a).revealing)
    await acting.act(room, frozenset({0}), walk.id)
    await announcements.announce(room, lambda roster: handover.to_anyone(roster, "ann", 0, {}))
    await announcements.announce(
        room, lambda roster: handover.take_open_seat(roster, "cy", 0, "Cy")
    )
    await acting.act(room, frozenset({0}), "undo-1")
    undoing, undone, *_ = (
        x.text for x in room_document(room, frozenset(), ENGLISH).log if x.move == 2
    )
    assert (undoing, undone.startswith("Taken back: Ann ")) == ("Cy takes a move back.", True)
