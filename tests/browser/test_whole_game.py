import signal

from playwright.sync_api import expect

from tests.browser.playing import play_on
from tests.support.server import Server


def test_two_friends_and_a_spectator_play_through_a_reload_and_a_restart(
    new_screen, sqlite_url, tmp_path
):
    ann, ben, spectator = new_screen(), new_screen(phone=True), new_screen()
    everyone = (ann, ben, spectator)
    with Server(sqlite_url, tmp_path) as server:
        link = ann.host(server, "cauldron-quest", "Ann")
        ben.join(link, "Ben")
        spectator.open(link)
        expect(ann.page.locator("#region-watchers")).to_contain_text("1 guest")
        ann.start_game()
        ann.await_move(0)

        play_on(server, link, (ann, ben), [spectator], until_move=8)
        ben.page.reload()
        play_on(server, link, (ann, ben), [spectator], until_move=16)
        assert all(screen.fits_without_scrolling() for screen in everyone)

        ann.press("Chat")
        ann.page.get_by_label("Message").fill("Half a thou")
        server.stop(signal.SIGKILL)
        expect(ben.page.locator("#offline")).to_be_visible()
        server.start()
        for screen in everyone:
            screen.await_connection()
        expect(ben.page.locator("#offline")).to_be_hidden()
        expect(ann.page.get_by_label("Message")).to_have_value("Half a thou")

        end = play_on(server, link, (ann, ben), [spectator])
        for screen in everyone:
            expect(screen.page.locator("#ending")).to_contain_text(end["result"]["text"])

        ben.press("Play again")
        ann.page.get_by_role("link", name="Join the next game").click()
        expect(ann.page.locator(".seats")).to_contain_text("Ben")
        expect(ben.page.get_by_role("button", name="Start the game")).to_be_visible()
    assert "Traceback" not in server.log_file.read_text()
