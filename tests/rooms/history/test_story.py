import pytest
from selectolax.lexbor import LexborHTMLParser

from app.rooms import announcements
from app.rooms.history import past_moves
from app.rooms.people import handover, votes
from app.rooms.play import acting
from app.rooms.refusals import Invalid
from app.storage.records import Motion
from app.web.render.painter import Painter
from app.web.routes.api_models import room_document
from app.web.screens import replay
from app.web.visitors import Site, Visitor
from tests.rooms.test_evening import play, propose, started, vote
from tests.rooms.watching import id_of

pytestmark = pytest.mark.anyio

GUEST = Visitor(None, Site("https://example.org"))


async def knock(room, *seats):
    for seat in seats:
        await acting.act(room, frozenset({seat}), id_of(room, seat, "Knock"))


async def go_back(room, after_move):
    await propose(room, Motion.REWIND, after_move)
    await vote(room, "ben")


def listed(room):
    return [turn.after_move for turn in votes.earlier_turns(room)]


def struck(html):
    passages = LexborHTMLParser(html).css("#story li:has(s)")
    return [int(passage.id.removeprefix("told-")) for passage in passages]


async def test_turns_that_were_left_behind_cannot_be_gone_back_to(directory, new_directory):
    room = await started(directory)
    await knock(room, 0, 1, 0, 1)
    await go_back(room, 2)
    await knock(room, 0, 1)
    assert listed(room) == listed(await new_directory().find(room.id)) == [6, 5, 1, 0]
    with pytest.raises(Invalid, match="Choose one of"):
        await propose(room, Motion.REWIND, 3)
    await go_back(room, 5)
    assert listed(room) == [1, 0]


async def test_nor_can_a_turn_that_was_undone(directory):
    room = await started(directory)
    await knock(room, 0, 1)
    await acting.act(room, frozenset({1}), "undo-2")
    assert listed(room) == [0]


async def test_going_back_strikes_the_turns_out_wherever_the_story_is_told(directory):
    room = await started(directory, "cauldron-quest")
    await play(room, 8)
    painter, target = Painter(room, GUEST), listed(room)[1]
    assert struck(painter.stage()) == []
    abandoned = [told.number for told in room.story if told.number > target and told.entries]
    await go_back(room, target)

    assert struck(painter.frame()) == struck(Painter(room, GUEST).stage()) == abandoned
    log = room_document(room, frozenset()).log
    assert {line.move for line in log if line.text.startswith("Taken back: ")} == set(abandoned)
    for move, expected in [(8, []), (9, abandoned)]:
        assert struck(replay.stage(await past_moves.moment(room, move), GUEST)) == expected


async def test_a_move_that_a_successor_takes_back_keeps_its_maker(directory):
    room = await started(directory, "andor-family")
    walk = next(a for a in room.match.actions_of(frozenset({0})) if not room.match.act(a).revealing)
    await acting.act(room, frozenset({0}), walk.id)
    await announcements.announce(room, lambda roster: handover.to_anyone(roster, "ann", 0, {}))
    await announcements.announce(
        room, lambda roster: handover.take_open_seat(roster, "cy", 0, "Cy")
    )
    await acting.act(room, frozenset({0}), "undo-1")
    undoing, undone, *_ = (x.text for x in room_document(room, frozenset()).log if x.move == 2)
    assert (undoing, undone.startswith("Taken back: Ann ")) == ("Cy takes a move back.", True)
