from playwright.sync_api import expect

from tests.browser.playing import play_on

GAME = "star-shield"


def end_the_day(screen):
    screen.press("List all moves")
    button = screen.page.locator("#listing-dialog").get_by_role("button", name="End my day")
    has_stakes = button.get_attribute("data-stakes")
    button.click()
    if has_stakes:
        screen.page.locator("[data-confirm]").click()


def test_two_browsers_play_a_legend_to_its_end(server, new_screen):
    players = ann, ben = new_screen(), new_screen(phone=True)
    link = ann.host(server, GAME, "Ann")
    ben.join(link, "Ben")
    ann.start_game()
    for screen in players:
        expect(screen.page.locator("#start-card")).to_contain_text("A falling star")
        screen.press("Begin the legend")

    document = play_on(server, link, players, until_move=12)
    # Heroes who only sleep soon lose the castle, which keeps this test short.
    while not document["result"]:
        player = players[document["waiting_for"][0]]
        assert player.fits_without_scrolling()
        if "Your turn" in player.page.locator("#region-prompt").inner_text():
            end_the_day(player)
        else:
            player.follow_the_hint()
        player.await_move(document["move"] + 1)
        document = play_on(server, link, players, until_move=document["move"] + 1)
    for screen in players:
        expect(screen.page.locator("#ending")).to_contain_text(document["result"]["text"])


def test_a_phone_hands_out_a_gift_and_reads_a_tip_that_leaves_the_map_clear(server, new_screen):
    room = server.new_game(game=GAME)
    (seat,) = room.read()["waiting_for"]
    screen = new_screen(phone=True).open(room.created["seats"][seat]["url"])
    page = screen.page
    screen.press("Begin the legend")
    page.locator("#menu-articles summary").click()
    screen.press("Hand out the flute")
    expect(page.locator("#region-prompt")).to_contain_text("Who gets the flute?")
    page.locator("#region-buttons button").first.click()
    screen.press("Share evenly")
    expect(page.locator("#lesson")).to_be_visible()
    tip, viewport = (page.locator(name).bounding_box() for name in ("#lesson", "#viewport"))
    assert tip["y"] + tip["height"] <= viewport["y"]


def test_a_phone_previews_the_sunrise_and_walks_by_tapping(server, new_screen):
    room = server.new_game(game=GAME, opening="2", tips=False)
    seat, _ = room.play_until(lambda document: "Walk to" in str(document["actions"]))
    screen = new_screen(phone=True).open(room.created["seats"][seat]["url"])
    screen.press("Begin the legend")
    page = screen.page
    expect(page.locator(".day")).to_be_visible()
    gor = page.locator('.ghost[data-on="3"]')
    expect(gor).to_be_hidden()
    page.get_by_label("Sunrise preview").check()
    expect(gor).to_be_visible()
    expect(gor).to_have_attribute("data-explain", "At sunrise, the gor on 10 comes here.")

    screen.touch('.space[data-at="34"]')
    expect(page.locator("[data-confirm]")).to_contain_text("Walk to space 34")
    screen.touch('.space[data-at="34"]')
    expect(page.locator('.piece[data-on="34"]')).to_be_visible()
    expect(page.locator(".hours li").nth(1).locator(".portrait")).to_be_visible()
    expect(page.get_by_label("Sunrise preview")).to_be_checked()
    page.get_by_label("Sunrise preview").uncheck()
    expect(gor).to_be_hidden()


def test_a_walk_that_costs_willpower_has_a_red_ring(server, new_screen):
    room = server.new_game(game=GAME, opening="2", tips=False)
    seat, _ = room.play_until(lambda document: "Walk to" in str(document["actions"]))
    page = new_screen().open(room.created["seats"][seat]["url"]).page
    ring = page.locator(".mark.dear > circle").first
    expect(ring).to_have_css("stroke", "rgb(163, 40, 30)")
    expect(page.locator(".mark.priced:not(.dear) > circle").first).to_have_css("stroke", "none")
