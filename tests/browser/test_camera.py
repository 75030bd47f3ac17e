"""On a phone the camera frames the decision, and a zoomed board shows that it goes on."""

import pytest
from playwright.sync_api import expect

from tests.browser.rehearsal import first_showing, play_to, rehearsed, room_like

GAME = "andor-family"
NEXT_SPACES = '[data-mark][data-priced="1"]'

_AT_REST = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""
_BOARD = """() => {
  const board = document.querySelector("#board");
  const { x, y, width, height } = board.viewBox.baseVal;
  const [from, to] = [new DOMPoint(x, y), new DOMPoint(x + width, y + height)]
    .map((corner) => corner.matrixTransform(board.getScreenCTM()));
  return { left: from.x, top: from.y, right: to.x, bottom: to.y, width: to.x - from.x };
}"""
_OUT_OF_VIEW = """things => things.filter((thing) => {
  const box = thing.getBoundingClientRect();
  const { x, y } = thing.matches("[data-mark]")
    ? new DOMPoint().matrixTransform(thing.getScreenCTM())
    : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return !document.elementFromPoint(x, y)?.closest("#board");
}).map(({ dataset }) => dataset.at ?? dataset.spot)"""


def board_on(page):
    page.evaluate(_AT_REST)
    return page.evaluate(_BOARD)


def out_of_view(page, selector):
    page.evaluate(_AT_REST)
    assert page.locator(selector).count()
    return page.locator(selector).evaluate_all(_OUT_OF_VIEW)


def is_whole_in_view(page):
    board, screen = board_on(page), page.viewport_size
    margins = screen["width"] - board["right"], screen["height"] - board["bottom"]
    return min(board["left"], board["top"], *margins) > -1


def show_move(room, page, number):
    play_to(room, number)
    expect(page.locator(f'#table[data-move="{number}"]:not([data-ui-acting])')).to_be_attached()


@pytest.fixture
def room(server):
    return room_like(server, GAME)


@pytest.fixture
def screen(room, new_screen):
    """One phone that holds both seats."""
    screen = new_screen(phone=True)
    for seat in room.created["seats"]:
        screen.open(seat["url"])
    return screen


def test_the_camera_follows_the_hero_and_the_next_spaces_over_a_zoomed_board(room, screen):
    page, places = screen.page, set()
    for move in rehearsed(GAME)[:10]:
        show_move(room, page, move.after.move)
        if page.locator(NEXT_SPACES).count() and not page.locator("[data-ui-stage]").count():
            focus = page.locator("#board [data-focus]").get_attribute("data-focus")
            assert out_of_view(page, f'{NEXT_SPACES}, #board [data-at="{focus}"]') == []
            assert not is_whole_in_view(page)
            places.add(round(board_on(page)["left"]))
    assert len(places) > 1


def test_a_zoom_made_by_pinching_survives_updates(room, screen):
    page = screen.page
    usual = board_on(page)["width"]
    device = page.context.new_cdp_session(page)
    x, y = screen.middle_of("#viewport")
    for kind, gap in [("touchStart", 30), ("touchMove", 60), ("touchMove", 100)]:
        fingers = [{"x": x - gap, "y": y, "id": 0}, {"x": x + gap, "y": y, "id": 1}]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        page.evaluate(_AT_REST)
    # It is only stretched under the fingers, and drawn sharp again once they lift.
    expect(page.locator("#camera")).to_have_css("will-change", "transform")
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#camera")).not_to_have_css("will-change", "transform")
    pinched = board_on(page)["width"]
    assert pinched > 1.2 * usual

    for number in (1, 2, 3):
        show_move(room, page, number)
        assert board_on(page)["width"] == pytest.approx(pinched, rel=0.01)


def test_the_overview_shows_the_whole_board_until_the_next_tap_or_ones_own_move(room, screen):
    page, overview = screen.page, screen.page.locator("#overview")
    usual = board_on(page)["width"]
    for is_on in (True, False, True):
        screen.touch("#overview")
        expect(overview).to_have_attribute("aria-pressed", str(is_on).lower())
        assert is_whole_in_view(page) == is_on

    screen.follow_the_hint()
    expect(overview).to_have_attribute("aria-pressed", "false")
    assert board_on(page)["width"] == pytest.approx(usual, rel=0.2)


def test_a_beacon_stands_for_a_piece_that_is_out_of_view_and_leads_to_it(screen):
    page = screen.page
    expect(page.locator("#beacons")).not_to_have_attribute("data-beyond", "")
    beacon = page.locator("[data-leads-to]").first
    spot = beacon.get_attribute("data-leads-to")
    piece = f'#board [data-beacon][data-at="{spot}"]'
    assert out_of_view(page, piece) == [spot]
    expect(beacon).to_be_in_viewport(ratio=1)

    screen.touch(f'[data-leads-to="{spot}"]')
    expect(page.locator(f'[data-leads-to="{spot}"]')).to_have_count(0)
    assert out_of_view(page, piece) == []


def test_a_board_that_is_whole_in_view_has_no_signs_of_more(server, new_screen):
    room = room_like(server, GAME)
    play_to(room, first_showing(GAME, NEXT_SPACES).after.move)
    page = new_screen().open(room.created["seats"][0]["url"]).page
    expect(page.locator("#beacons")).to_have_attribute("data-beyond", "")
    assert is_whole_in_view(page)
    expect(page.locator("[data-leads-to]")).to_have_count(0)
    expect(page.locator("#overview")).to_be_hidden()
