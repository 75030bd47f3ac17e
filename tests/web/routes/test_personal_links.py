import re

import httpx
import pytest

from tests.support.server import with_plain_names


def link_of(socket, member=0, command="make-link"):
    return re.search(r'value="(http\S+)"', socket.ask(command, member=member)["content"])[1]


@pytest.fixture
def locked(server):
    """Ann hosts a locked table, and has made a personal link."""
    with server.visitor() as ann:
        room_id = server.bot_table(ann)
        with ann.socket(room_id) as socket:
            socket.ask("lock", locked=True)
            yield ann, socket, f"/rooms/{room_id}", link_of(socket)


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_loading_a_link_takes_no_seat_that_a_browser_holds(server, locked, method):
    ann, socket, path, link = locked
    with server.visitor() as scanner:
        for address in (link, f"{link}?again=true", f"{link}."):
            page = scanner.http.request(method, address)
            assert (page.status_code, page.headers["cache-control"]) == (200, "no-store")
            assert ("data-claim" in page.text, "data-action" in page.text) == (
                method == "GET",
                False,
            )
        assert scanner.http.get(path).status_code == 403
    assert "data-action" in ann.http.get(path).text
    assert socket.ask("lock", locked=False) == {"done": "lock"}


def test_the_holder_s_own_link_leads_straight_to_the_table(locked):
    ann, _, path, link = locked
    assert ann.http.get(link).url.path == path


def test_a_press_moves_the_seat_and_the_old_device_is_told_why(server, locked):
    laptop, socket, path, link = locked
    why = "The seat of Ann has moved to another device"
    with server.visitor() as phone:
        assert "data-action" in phone.http.post(link).text
        socket.await_news(why)
        turned_away = laptop.http.get(path)
        assert (turned_away.status_code, why in turned_away.text) == (403, True)
        back = laptop.http.post(link).text
        assert ("data-action" in back, why in with_plain_names(back)) == (True, False)
        assert why in with_plain_names(phone.http.get(path).text)


def test_a_press_needs_a_cookie_and_our_own_page(server, locked):
    ann, _, path, link = locked
    assert "cookie" in httpx.post(link, trust_env=False).text
    with server.visitor() as phone:
        assert phone.http.post(link, headers={"Origin": "https://example.org"}).status_code == 403
        assert phone.http.post(link[:-1]).status_code == 401
    assert "data-action" in ann.http.get(path).text


def test_a_seat_that_a_scanner_found_free_goes_to_whoever_presses(server):
    link = server.new_game().created["seats"][0]["url"]
    with server.visitor() as scanner, server.visitor() as ann:
        scanner.http.get(link)
        assert "data-claim" in ann.http.get(link).text
        assert "data-action" in ann.http.post(link).text
        assert "data-claim" in scanner.http.get(link).text


def test_the_notice_of_a_freed_seat_stays_until_it_is_put_away(server):
    why = "Ann has freed the seat of Ben."
    with server.visitor() as ann, server.visitor() as ben:
        room_id = ann.open_table("Ann")
        with ann.socket(room_id) as host, ben.socket(room_id) as guest:
            guest.ask("join", name="Ben")
            host.ask("free-seat", member=1)
            assert why in with_plain_names(ben.http.get(f"/rooms/{room_id}").text)
            assert why not in with_plain_names(host.news())
            guest.ask("put-away")
            assert why not in with_plain_names(ben.http.get(f"/rooms/{room_id}").text)


def test_a_link_that_the_host_makes_needs_a_press_though_its_seat_is_free(server):
    room = server.new_game()
    with server.visitor() as ann, server.visitor() as ben:
        ann.http.get(room.created["seats"][0]["url"])
        with ann.socket(room.id) as host:
            link = link_of(host, member=1, command="fresh-link")
        with httpx.Client(follow_redirects=True, trust_env=False) as scanner:
            for _ in range(2):
                assert "data-claim" in scanner.get(link).text
        assert "Another device" not in ben.http.get(link).text
        assert ben.http.post(link).url == room.created["url"]
        assert ben.http.get(link).url == room.created["url"]


@pytest.mark.parametrize(
    ("stand_in", "had_a_browser"), [("Cy", True), ("Cy", False), ("A bot", True)]
)
def test_one_press_takes_a_seat_back_from_whoever_plays_it(server, stand_in, had_a_browser):
    room = server.new_game(first_seat=1)
    anns_link, link = (seat["url"] for seat in room.created["seats"])
    with server.visitor() as ann, server.visitor() as laptop, server.visitor() as cy:
        ann.http.get(anns_link)
        if had_a_browser:
            laptop.http.get(link)
        with ann.socket(room.id) as host, cy.socket(room.id) as guest, server.visitor() as ben:
            host.ask("pause", paused=True)
            if stand_in == "Cy":
                host.ask("open-seat", member=1)
                guest.ask("take-seat", seat=1, name="Cy")
            else:
                host.ask("seat-to-bot", member=1)
            page = with_plain_names(ben.http.get(link).text)
            assert f"{stand_in} is playing it" in page
            assert "Another device" not in page
            assert "Take my seat back" not in ben.http.post(link).text
            host.await_news("Ben takes their seat back.")
            host.ask("pause", paused=False)
            assert room.read(1)["actions"]
