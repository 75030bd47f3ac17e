from dataclasses import replace

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.engine import following_orders
from app.engine.log import visible
from app.engine.options import Choice, choices
from app.engine.orders import Answer, Order
from app.games import GAMES
from app.rooms.people import handover, next_game, seating, table_settings
from app.rooms.play import acting, standing_orders
from app.rooms.refusals import Invalid, NotAllowed
from app.storage import queries
from app.storage.records import StandingOrder
from app.text.messages import say
from app.web.render.live_page import LivePage
from app.web.screens import orders
from app.web.visitors import Site, Visitor
from tests.rooms.helpers import announce, id_of, over_days, started
from tests.support import toy
from tests.support.text import english

pytestmark = pytest.mark.anyio

VOTING = Order(
    "voting",
    say("Voting"),
    choices({"ask": say("Ask me"), "vote": say("Vote for me"), "stumble": say("Stumble")}),
    live="ask",
    over_days="ask",
    held_choices=lambda view, seat: [] if view.rounds else [Choice("once", say("Only now"))],
)


def follow(question):
    kind = {"vote": toy.Vote, "once": toy.Vote, "stumble": toy.Stumble}
    offer = question.offers.first(kind.get(question.orders["voting"]))
    return offer and Answer(offer)


@pytest.fixture(autouse=True)
def game(directory, monkeypatch):
    monkeypatch.setitem(GAMES, "toy", replace(toy.TOY, orders=(VOTING,), follow_orders=follow))
    return GAMES["toy"]


async def give(room, seat, value, person=None):
    player = room.roster.players[seat]
    order = StandingOrder(player.number, "voting", value)
    person = person or player.person
    await room.revise(lambda r: standing_orders.give(r, person, order, room.game, room.match))


async def ann_votes(room):
    await acting.act(room, frozenset({0}), id_of(room, 0, "Vote"))


def lines(room, seat):
    entries = visible(room.story.last.entries, frozenset({seat}))
    return [english(entry.message) for entry in entries]


async def test_an_order_answers_in_the_same_commit_and_tells_only_its_player(directory):
    room = await started(directory)
    await give(room, 1, "vote")
    assert room.match.waiting_for == (0,)
    await ann_votes(room)
    stored = await room.store.read(queries.room, room.id, 9)
    assert [move.seat for move in stored.logs] == [None, 1, 0, 1]
    assert [each.member for each in stored.waits.awaited] == [0]
    assert lines(room, 0) == ["A vote is cast."]
    assert lines(room, 1) == ["Your standing orders choose “Vote”.", "A vote is cast."]
    assert room.match.undo_id(frozenset({1})) is None


async def test_an_order_is_shown_to_its_player_alone(directory):
    room = await started(directory, "talisman")
    site, order = Site("https://example.org"), room.game.orders[0]
    pages = [LivePage(room, Visitor(person, site)) for person in ("ann", None)]
    for page in pages:
        page.content()
    value = next(choice.value for choice in order.fixed_choices if choice.value != order.live)
    given = StandingOrder(room.roster.players[1].number, order.name, value)
    await room.revise(lambda r: standing_orders.give(r, "ben", given, room.game, room.match))

    def chosen(person):
        listing = LexborHTMLParser(orders.html(room, Visitor(person, site)))
        return [
            each.attrs["value"] for each in listing.css(f'[data-order="{order.name}"][checked]')
        ]

    assert [page.frame() for page in pages] == ["", ""]
    assert (chosen("ann"), chosen("ben"), chosen(None)) == ([order.live], [value], [])


async def test_an_order_for_something_held_is_dropped_once_that_is_gone(directory):
    room = await started(directory)
    await ann_votes(room)
    await give(room, 1, "once")
    assert room.roster.settings.orders == ()
    assert (room.match.position.state.rounds, room.match.waiting_for) == (1, (0, 1))
    with pytest.raises(Invalid, match="cannot be given now"):
        await give(room, 1, "once")


async def test_nobody_else_can_give_or_reset_an_order(directory):
    room = await started(directory)
    with pytest.raises(NotAllowed):
        await give(room, 1, "vote", person="ann")
    with pytest.raises(NotAllowed):
        standing_orders.reset(room.roster, "ann", room.roster.players[1].number)


async def test_orders_rest_in_a_pause(directory):
    room = await started(directory)
    await announce(room, table_settings.pause, "ann", True)
    await give(room, 1, "vote")
    assert room.match.move == 0
    await announce(room, table_settings.pause, "ann", False)
    assert room.match.waiting_for == (0,)


async def test_whoever_borrows_a_seat_does_not_get_its_orders(directory):
    room = await started(directory)
    await give(room, 1, "vote")
    await room.revise(lambda roster: seating.add_member(roster, "Cem", person="cem"))
    ben, cem = room.roster.players[1].number, room.roster.members[-1].number
    await announce(room, handover.to_spectator, "ben", ben, cem, {})
    await ann_votes(room)
    assert room.match.waiting_for == (0, 1)


async def test_a_faulty_order_leaves_the_question_to_its_player(directory, caplog):
    room = await started(directory)
    await give(room, 1, "stumble")
    await ann_votes(room)
    assert room.match.waiting_for == (1,)
    assert "A standing order failed" in caplog.text


async def test_orders_alone_do_not_play_for_ever(directory):
    room = await over_days(directory)
    await give(room, 0, "vote")
    await give(room, 1, "vote")
    assert room.match.move == 1 + following_orders.MOST_MOVES_IN_A_ROW
    assert room.waits.awaited


async def test_only_lasting_orders_go_on_into_the_next_game(directory, game):
    room = await started(directory, names=("Ann", "Ben", "Cem"))
    await give(room, 1, "vote")
    await give(room, 2, "once")
    again = next_game.lobby_after(room.roster, game, 0)
    assert [order.value for order in again.settings.orders] == ["vote"]
    assert next_game.lobby_after(room.roster, GAMES["talisman"], 0).settings.orders == ()
