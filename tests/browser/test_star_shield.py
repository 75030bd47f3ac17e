import re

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


def seated_at(server, new_screen, pattern, phone=True, **options):
    """The page of the first player whose moves match the pattern."""
    room = server.new_game(game=GAME, tips=False, **options)
    seat, _ = room.play_until(lambda document: re.search(pattern, str(document["actions"])))
    return new_screen(phone=phone).open(room.created["seats"][seat]["url"])


def test_a_phone_hands_out_a_gift_and_reads_a_tip(server, new_screen):
    room = server.new_game(game=GAME)
    (seat,) = room.read()["waiting_for"]
    screen = new_screen(phone=True).open(room.created["seats"][seat]["url"], begin=False)
    page = screen.page
    expect(page.locator("#start-card")).to_contain_text("A falling star")
    screen.begin()
    page.locator("#menu-articles summary").click()
    screen.press("Hand out the flute")
    expect(page.locator("#region-prompt")).to_contain_text("Who gets the flute?")
    page.locator("#region-buttons button").first.click()
    screen.press("Share evenly")
    expect(page.locator("#lesson")).to_contain_text("A turn is a walk or a battle")


def test_a_phone_previews_the_sunrise_and_walks_by_tapping(server, new_screen):
    screen = seated_at(server, new_screen, "Walk to", opening="2")
    page = screen.page
    expect(page.locator("#vitals")).to_contain_text("Day 1")
    gor, arrows = page.locator('.ghost[data-on="3"]'), page.locator(".arrows")
    expect(arrows).to_be_hidden()
    page.get_by_label("Sunrise preview").check()
    expect(arrows).to_be_visible()
    expect(gor).to_have_attribute("data-explain", "At sunrise, the gor on 10 comes here.")

    screen.touch('.space[data-at="34"]')
    expect(page.locator("[data-confirm]")).to_contain_text("Walk to space 34")
    screen.touch('.space[data-at="34"]')
    expect(page.locator('.piece[data-on="34"]')).to_be_visible()
    expect(page.locator("#region-own_hour")).to_contain_text("1")
    expect(page.get_by_label("Sunrise preview")).to_be_checked()
    page.get_by_label("Sunrise preview").uncheck()
    expect(gor).to_be_hidden()

    marker = page.locator(".hours li").nth(1).locator(".portrait")
    expect(marker).to_be_hidden()
    page.get_by_role("checkbox", name="Tracks").check()
    expect(marker).to_be_visible()


def test_only_the_nearest_spaces_and_the_chosen_one_show_their_hours(server, new_screen):
    screen = seated_at(server, new_screen, "Walk to", phone=False, opening="2")
    page = screen.page
    expect(page.locator('[data-priced="1"] > text').first).to_have_css("opacity", "1")
    far = page.locator(".mark.dear").first
    expect(far.locator("text")).to_have_css("opacity", "0")
    space = f'.space[data-at="{far.get_attribute("data-spot")}"]'
    expect(page.locator(space)).to_have_attribute("data-ui-dear", "")
    screen.touch(space)
    expect(far.locator("text")).to_have_css("opacity", "1")
    expect(far.locator("> circle")).to_have_css("stroke", "rgb(163, 40, 30)")


def test_one_press_rolls_the_dice_on_the_stage(server, new_screen):
    screen = seated_at(server, new_screen, "Fight the gor", opening="2")
    screen.touch('[data-main-offers] button:has-text("Fight the gor")')
    expect(screen.page.locator("#scene .fight-side .die").first).to_be_visible()
    expect(screen.page.locator("#scene .foe")).to_contain_text("Gor")


def test_the_camera_goes_to_the_prince_who_is_to_be_moved(server, new_screen):
    from_afar = r"^(?=.*Move the prince)(?=.*Walk to the tavern \(72\): [4-9])"
    screen = seated_at(server, new_screen, from_afar, phone=False, scenario="legend-2")
    for _ in range(4):
        screen.press("Zoom in")
    prince = screen.page.locator("#prince")
    expect(prince).not_to_be_in_viewport()
    screen.press("Move the prince")
    expect(prince).to_be_in_viewport(ratio=1)
