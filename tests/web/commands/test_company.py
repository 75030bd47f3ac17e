"""Reactions, and who is sent the link to the call."""

import gzip
import re

from app import paths
from app.rooms.people.reactions import NAMES, Reaction
from tests.web.commands.test_suggestions import heard, sockets_at

SITE = "calls.example.org"


def test_everyone_is_told_who_reacts_and_a_guest_needs_a_name(server):
    room = server.new_game()
    with sockets_at(server, room) as (ann, ben, guest):
        assert "name in the chat" in guest.ask("react", reaction="laugh")["refused"]
        assert ben.ask("react", reaction="laugh") == {"done": "react"}
        told = [{"signal": "reacted", "seat": 1, "name": "Ben", "reaction": "laugh"}]
        assert heard(ann) == heard(ben) == heard(guest) == told
        guest.ask("say", text="Hello", name="Cy")
        guest.ask("react", reaction="love")
        assert (heard(ann)[-1]["name"], heard(ann)[-1]["seat"]) == ("Cy", None)


def test_a_reaction_that_is_not_on_the_list_is_sent_to_nobody(server):
    with sockets_at(server, server.new_game()) as (ann, ben, _):
        for reaction in ["", "<b>", "Laugh", 1, None]:
            assert "$.reaction" in ann.ask("react", reaction=reaction)["refused"]
        assert heard(ben) == []


def test_every_reaction_has_a_name_and_a_drawing():
    drawn = re.findall(r'<symbol id="(\w+)"', (paths.STATIC / "art/reactions.svg").read_text())
    assert drawn == list(NAMES) == list(Reaction)


def test_the_link_to_the_call_reaches_the_players_and_nothing_that_is_shared(server):
    room = server.new_game()
    with sockets_at(server, room) as (ann, ben, guest):
        guest.ask("say", text="Hello", name="Cy")
        for other in (ben, guest):
            assert "Only the host" in other.ask("pin-call", link=f"{SITE}/theirs")["refused"]
        assert ann.ask("pin-call", link=f"{SITE}/ours") == {"done": "pin-call"}
        assert f'href="https://{SITE}/ours" target="_blank" rel="noopener noreferrer"' in ben.news()
        watched = guest.news()
        assert "pins a link" in watched
        assert SITE not in watched
    room.play_until(lambda document: document["result"])

    with server.visitor() as ann:
        ann.http.post(room.created["seats"][0]["url"])
        assert SITE in ann.http.get(f"/rooms/{room.id}").text
        for page in ("screen", "replay", "replay/content?move=1", "record", "dice"):
            assert SITE not in ann.http.get(f"/rooms/{room.id}/{page}").raise_for_status().text
        with ann.socket(room.id, "?screen=true") as screen:
            assert SITE not in screen.await_news("pins a link")
            assert "refused" in screen.ask("unpin-call")
        assert SITE not in gzip.decompress(ann.http.get(f"{room.path}/file").content).decode()
    assert SITE not in str(room.read(0)) + server.http.get(f"/rooms/{room.id}").text
