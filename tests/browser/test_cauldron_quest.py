"""Cauldron Quest on a phone: its opening, and a charm on the stage."""

from playwright.sync_api import expect

from tests.browser.playing import BEGIN
from tests.browser.test_together import link


def test_the_opening_shows_the_recipe_and_gives_way_to_the_board(server, new_screen):
    ann = new_screen(phone=True).open(link(server.new_game(), 0), begin=False)
    opening = ann.page.locator("#start-card")
    expect(opening.get_by_role("listitem")).to_have_text(["Rotten egg", "Toad", "Dandelion root"])
    ann.touch(BEGIN)
    expect(opening).to_be_hidden()
    expect(ann.page.get_by_role("img", name="Open paths: 6 of 6")).to_be_visible()


def test_dice_are_kept_on_the_stage_and_it_clears_when_the_charm_works(server, new_screen):
    room = server.new_game()
    seat, _ = room.play_until(lambda document: document["view"]["attempt"])
    screen = new_screen(phone=True).open(link(room, seat))
    page = screen.page
    kept = page.locator('#scene [data-die][aria-pressed="true"]')
    expect(kept).to_have_count(2)
    screen.touch('#scene [data-die][aria-pressed="true"]')
    expect(kept).to_have_count(1)
    expect(page.locator("[data-keeps]:visible")).to_contain_text("Keep 6 and roll")

    room.play_until(lambda document: document["actions"][0]["label"].startswith("Reveal bottle"))
    expect(page.locator("[data-verdict]")).to_have_text("Reveal works!")
    expect(page.locator("#stage")).to_be_hidden()
