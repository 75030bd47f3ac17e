"""A seat that was opened to anyone closes when its player is back."""

import pytest

CLOSED = "That seat is no longer open."


@pytest.fixture
def table(server):
    """Ann is away. The host, Ben, has opened her seat."""
    room = server.new_game(players=("Ben", "Ann"), first_seat=1)
    with server.visitor() as ben, server.visitor() as ann, server.visitor() as cy:
        for visitor, seat in zip((ben, ann), room.created["seats"], strict=True):
            visitor.http.get(seat["url"])
        with ben.socket(room.id) as host, cy.socket(room.id) as spectator:
            assert host.ask("open-seat", member=1) == {"done": "open-seat"}
            yield room, ann, spectator


def test_it_closes_when_she_opens_the_table(table):
    room, ann, spectator = table
    with ann.socket(room.id):
        spectator.await_news("Ann is back, so their seat is no longer open.")
        assert spectator.ask("take-seat", seat=1, name="Cy") == {"refused": CLOSED}


def test_it_closes_when_she_moves_through_the_api(table):
    room, _, spectator = table
    room.act(1, room.hint(1)).raise_for_status()
    assert spectator.ask("take-seat", seat=1, name="Cy") == {"refused": CLOSED}


def test_it_closes_when_she_plays_on_after_opening_it_herself(table):
    room, ann, spectator = table
    with ann.socket(room.id) as own:
        own.ask("open-seat", member=1)
        assert "Keep my seat" in own.news()
        own.ask("act", offer=room.hint(1))
    assert spectator.ask("take-seat", seat=1, name="Cy") == {"refused": CLOSED}


def test_a_shared_screen_in_her_browser_does_not_close_it(table):
    room, ann, spectator = table
    with ann.socket(room.id, "?screen=true") as screen:
        screen.news()
        assert spectator.ask("take-seat", seat=1, name="Cy") == {"done": "take-seat"}
    refused = room.http.get(room.path, headers=room.headers(1))
    assert (refused.status_code, "handed to someone else" in refused.text) == (401, True)
