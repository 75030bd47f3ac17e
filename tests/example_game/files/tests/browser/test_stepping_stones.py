from playwright.sync_api import expect

from tests.browser.playing import play_on


def test_two_people_play_from_the_home_page_to_the_end(server, new_screen):
    ann, ben = new_screen(), new_screen(phone=True)
    link = ann.host(server, "stepping-stones", "Ann")
    ben.join(link, "Ben")
    ann.start_game()
    assert play_on(server, link, [ann, ben])["result"]["winners"]
    expect(ben.page.locator("#ending")).to_contain_text("Across!")
