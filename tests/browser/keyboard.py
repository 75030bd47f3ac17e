"""Using a page by key presses alone. The page is only ever asked where its focus is."""

import math

from playwright.sync_api import expect

from tests.browser.playing import BEGIN, FOLDED_BEHIND

MOST_TABS = 300

_LOOK = """selector => {
  const focused = document.activeElement;
  const goal = [...document.querySelectorAll(selector)].find(one => one.checkVisibility());
  const { top, left, bottom, right } = focused.getBoundingClientRect();
  return {
    arrived: focused === goal,
    behind: Boolean(focused.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_PRECEDING),
    ringed: getComputedStyle(focused).outlineStyle !== "none",
    on_screen: bottom > 0 && right > 0 && top < innerHeight && left < innerWidth,
    html: focused.outerHTML.slice(0, 200),
  };
}"""


def tab_to(page, selector):
    """Every stop on the way must show that it has the focus."""
    focus = page.evaluate(_LOOK, selector)
    for _ in range(MOST_TABS):
        if focus["arrived"]:
            return
        page.keyboard.press("Shift+Tab" if focus["behind"] else "Tab")
        focus = page.evaluate(_LOOK, selector)
        assert focus["ringed"], focus["html"]
        assert focus["on_screen"], focus["html"]
    raise AssertionError(f"Tab never reaches {selector}")


def press(page, selector):
    if toggle := page.evaluate(FOLDED_BEHIND, selector):
        press(page, toggle)
    tab_to(page, selector)
    expect(page.locator(":focus")).to_be_enabled()
    page.keyboard.press("Enter")


def sit_at_every_seat(screen, room):
    for seat in room.created["seats"]:
        screen.open(seat["url"], begin=False)
    if screen.page.locator(BEGIN).is_visible():
        press(screen.page, BEGIN)
        expect(screen.page.locator("#region-prompt")).to_be_focused()
    press(screen.page, "[data-focuses]")
    expect(screen.page.locator("#region-prompt")).to_be_focused()
    return screen.page


def take(page, action, from_list):
    """By the prompt's button if it has one and the list is not asked for."""
    button = f'#region-buttons [data-action="{action}"]'
    if from_list or not page.locator(button).is_visible():
        press(page, "#list")
        button = f'#region-listing [data-action="{action}"]'
    has_stakes = page.locator(button).get_attribute("data-stakes")
    press(page, button)
    if has_stakes:
        press(page, "[data-confirm]")


def play_by_keys(screen, room, until_move=math.inf):
    """Makes the bot's moves for every seat. Returns the room's last document."""
    while True:
        document = room.read()
        screen.await_move(document["move"])
        expect(screen.page.locator("#prompt :focus")).to_be_visible()
        if document["result"] or document["move"] >= until_move:
            return document
        action = room.hint(document["waiting_for"][0])
        take(screen.page, action, from_list=document["move"] % 4 == 0)
        # One press may make two moves, since one person need not consent to their own other seat.
        expect(screen.page.locator("#table")).not_to_have_attribute(
            "data-move", str(document["move"])
        )
