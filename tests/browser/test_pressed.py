"""A tap shows before the server has answered, and whatever comes next ends that."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import HINT
from tests.browser.rehearsal import play_to, room_like
from tests.browser.unreliable import UNRELIABLE_SOCKET

GAME = "cauldron-quest"
ROLL = "[data-main-offers] [data-dice]"
SENT, THROWN = "[data-ui-sent]", "[data-thrown]"
REPLY_IS_HELD = "() => line.held.some((frame) => /done|refused/.test(frame))"

_COUNT_IN_NEXT_FRAME = """selectors => addEventListener("click", () => requestAnimationFrame(() => {
  window.counted = selectors.map((selector) => document.querySelectorAll(selector).length);
}), { capture: true })"""
# Time stands still for the animations, so that a slow machine misses nothing.
_AT_TOUCHDOWN = """() => {
  const flights = [...document.querySelectorAll("[data-thrown]")].map((blank) =>
    blank.getAnimations().find(({ effect }) => effect.getTiming().fill === "both"));
  if (!flights.length || !flights.every(Boolean)) return null;
  const dice = document.querySelectorAll("#tray [role=img]");
  return flights.map((flight, index) => {
    const [blank, die] = [flight.effect.target, dice[index]];
    const unseen = getComputedStyle(die).opacity;
    flight.currentTime = flight.effect.getTiming().duration * 0.9;
    const [from, to] = [blank, die].map((each) => each.getBoundingClientRect());
    const gap = Math.hypot(
      from.x + from.width / 2 - to.x - to.width / 2,
      from.y + from.height / 2 - to.y - to.height / 2,
    );
    // It goes on hopping as it flies.
    return [unseen, gap < to.width / 2];
  });
}"""


def waiting_phone(server, new_screen, motion="no-preference", move=0):
    """It hears nothing from the server until `line.release()`."""
    room, screen = room_like(server, GAME), new_screen(phone=True, motion=motion)
    play_to(room, move)
    screen.page.add_init_script(UNRELIABLE_SOCKET)
    screen.open(room.created["seats"][0]["url"])
    screen.page.evaluate("line.held = []")
    return screen


def assert_at_rest(page):
    expect(page.locator(f"{SENT}, {THROWN}")).to_have_count(0)


def test_blank_dice_tumble_from_the_next_frame_and_land_as_the_real_ones(server, new_screen):
    screen = waiting_phone(server, new_screen)
    page = screen.page
    page.evaluate(_COUNT_IN_NEXT_FRAME, [SENT, f"{THROWN}:empty"])
    screen.touch(ROLL)
    assert page.wait_for_function("() => window.counted").json_value() == [1, 2]
    page.wait_for_function(REPLY_IS_HELD)
    expect(page.locator(THROWN)).to_have_count(2)

    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.evaluate("line.release()")
    assert page.wait_for_function(_AT_TOUCHDOWN).json_value() == [["0", True], ["0", True]]
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    assert_at_rest(page)
    expect(page.locator("#tray [role=img]").first).to_have_css("opacity", "1")


@pytest.mark.parametrize("answer", ["refusal", "lost connection"])
def test_a_roll_that_is_not_made_takes_its_dice_away(server, new_screen, answer):
    screen = waiting_phone(server, new_screen)
    page = screen.page
    page.locator(ROLL).evaluate("button => { button.value = 'out-of-date' }")
    screen.touch(ROLL)
    page.wait_for_function(REPLY_IS_HELD)
    expect(page.locator(THROWN)).to_have_count(2)
    page.evaluate("line.release()" if answer == "refusal" else "line.drop()")
    assert_at_rest(page)
    screen.await_move(0)


def test_with_reduced_motion_the_button_only_stays_down(server, new_screen):
    screen = waiting_phone(server, new_screen, motion="reduce")
    screen.touch(ROLL)
    expect(screen.page.locator(ROLL + SENT)).to_be_visible()
    assert screen.page.locator(THROWN).count() == 0
    screen.page.evaluate("line.release()")
    screen.await_move(1)
    assert_at_rest(screen.page)


def test_a_tap_on_the_icon_in_a_button_counts_as_well(server, new_screen):
    screen = waiting_phone(server, new_screen, motion="reduce")
    screen.touch(f"{HINT} use")
    expect(screen.page.locator(HINT + SENT)).to_be_attached()
    screen.page.evaluate("line.release()")
    assert_at_rest(screen.page)


def test_a_mark_that_is_tapped_again_shows_as_taken_with_its_confirmation(server, new_screen):
    screen = waiting_phone(server, new_screen, motion="reduce", move=1)
    page, mark = screen.page, "[data-mark][data-ui-lit]"
    screen.touch(mark)
    expect(page.locator("[data-confirm]")).to_be_visible()
    screen.touch(f"{mark}[data-ui-chosen]")
    expect(page.locator(f"{mark}{SENT}, [data-confirm]{SENT}")).to_have_count(2)
    page.evaluate("line.release()")
    screen.await_move(2)
    assert_at_rest(page)
