"""A move that can lose the game or kill takes a confirming press, whichever way it is reached."""

import pytest
from playwright.sync_api import expect

from tests.browser.still_clock import moves_made, offering, seated
from tests.support.server import Server

RAISE_THE_STAKES = """() => {
  for (const control of document.querySelectorAll("[data-action]")) {
    control.dataset.stakes = "60% chance to lose the game";
  }
}"""
PUT_THE_WAY_OUT_AT = """([x, y]) => document.styleSheets[0].insertRule(
  `#not-now { position: fixed !important; z-index: 9; left: ${x - 30}px; top: ${y - 20}px; }`,
  document.styleSheets[0].cssRules.length,
)"""
WARNING = "60% chance to lose the game."


@pytest.fixture(scope="module")
def unlucky_server(tmp_path_factory):
    """Its game of Cauldron Quest comes to the last open path."""
    folder = tmp_path_factory.mktemp("unlucky")
    with Server(f"sqlite:///{folder / 'questroom.sqlite3'}", folder, seed="9") as running:
        yield running


def may_lose_by_rolling(document):
    first = document["actions"][0]
    return first["stakes"] and first["label"].startswith("Roll the dice")


def at_stake(server, new_screen, label, **how):
    room = server.new_game()
    seat, document = room.play_until(offering(label))
    screen = seated(new_screen, room, seat, **how)
    screen.page.evaluate(RAISE_THE_STAKES)
    return room, document["move"], screen


@pytest.mark.parametrize("phone", [True, False])
def test_a_roll_that_can_lose_is_armed_given_up_and_confirmed(unlucky_server, new_screen, phone):
    room = unlucky_server.new_game()
    seat, before = room.play_until(may_lose_by_rolling)
    screen = seated(new_screen, room, seat, phone=phone)
    page, button = screen.page, "#region-buttons [data-stakes]:visible"
    sentence = page.locator(button).get_attribute("data-stakes")

    place = screen.middle_of(button)
    for gap in (150, 300, 300, 300, 600):
        screen.tap_at(*place)
        page.clock.run_for(gap)
    expect(page.locator("#stakes")).to_have_text(f"{sentence}.")
    expect(page.locator("#stakes")).to_be_in_viewport(ratio=1)
    assert screen.fits_without_scrolling()
    screen.press("Not now")
    expect(page.locator("[data-confirm]")).to_have_count(0)
    assert moves_made(screen, room) == before["move"]

    for control in (button, "[data-confirm]"):
        page.clock.run_for(600)
        screen.tap_at(*screen.middle_of(control))
    screen.await_move(before["move"] + 1)
    expect(page.locator("#stakes")).to_have_count(0)


@pytest.mark.parametrize("phone", [True, False])
def test_a_double_tap_does_not_dismiss_the_warning_that_it_opens(server, new_screen, phone):
    room, move, screen = at_stake(server, new_screen, "Roll the dice", phone=phone)
    page, button = screen.page, "#region-buttons button"
    # Wherever a game's layout has it, the way out now comes up under the finger.
    x, y = screen.middle_of(button)
    page.evaluate(PUT_THE_WAY_OUT_AT, [x, y])
    for gap in (150, 300, 300, 600):
        screen.tap_at(x, y)
        page.clock.run_for(gap)
        assert page.locator("#stakes").count() == 1
    screen.tap_at(x, y)
    expect(page.locator("#stakes")).to_have_count(0)
    assert moves_made(screen, room) == move


def test_the_keyboard_is_left_on_the_way_out(server, new_screen):
    room, move, screen = at_stake(server, new_screen, "Roll the dice")
    page, button = screen.page, screen.page.locator("#region-buttons button")
    for way_out in ("Enter", "Escape"):
        button.press("Enter")
        expect(page.locator("#not-now")).to_be_focused()
        expect(page.locator("#not-now")).to_have_accessible_description(WARNING)
        page.keyboard.press(way_out)
        expect(button).to_be_focused()
        page.clock.run_for(600)
    assert moves_made(screen, room) == move

    for key in ("Enter", "Shift+Tab", "Enter"):
        page.keyboard.press(key)
    screen.await_move(move + 1)


@pytest.mark.parametrize("label", ["Roll the dice", "Move", "Roll all three"])
@pytest.mark.parametrize("way", ["#region-listing button", "hint", "suggestion"])
def test_no_way_to_a_move_skips_its_warning(server, new_screen, label, way):
    room, move, screen = at_stake(server, new_screen, label)
    page = screen.page
    if way == "hint":
        screen.press("Hint")
        page.locator("[data-ui-hinted]").wait_for()
        way = "[data-ui-hinted]:not([data-confirm])"
    elif way == "suggestion":
        seat = room.read()["waiting_for"][0]
        friend = new_screen().open(room.created["seats"][1 - seat]["url"])
        friend.press("Suggest")
        friend.page.locator(f'#suggestible [value="{room.hint(seat)}"]').dispatch_event("click")
        way = ".suggestion [name=offer]"
        page.locator(way).wait_for()
    page.locator(way).evaluate_all("buttons => buttons[0]?.click()")
    expect(page.locator("#stakes")).to_have_text(WARNING)
    assert moves_made(screen, room) == move

    page.locator("[data-confirm]").dispatch_event("click")
    screen.await_move(move + 1)


def test_keeping_other_dice_takes_the_confirmation_away(server, new_screen):
    _, _, screen = at_stake(server, new_screen, "Roll all three")
    screen.page.locator("[data-keeps]:visible").click()
    expect(screen.page.locator("#stakes")).to_be_visible()
    screen.page.locator("[data-die]").first.click()
    expect(screen.page.locator("[data-confirm]")).to_have_count(0)


def test_a_move_on_the_board_shows_its_warning_and_needs_no_third_tap(server, new_screen):
    room = server.new_game(game="andor-family", tips=False)
    screen = seated(new_screen, room, 0, phone=True)
    screen.page.evaluate(RAISE_THE_STAKES)
    space = '.space[data-at="bush-1"]'
    screen.tap_at(*screen.middle_of(space))
    expect(screen.page.locator("#stakes")).to_have_text(WARNING)
    screen.page.clock.run_for(600)
    screen.tap_at(*screen.middle_of(space))
    screen.await_move(1)
