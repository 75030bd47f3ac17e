"""The stage: it rises for a big moment, adds up truly, and gives the board back."""

from itertools import accumulate

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.rehearsal import first_showing, play_to, room_like
from tests.browser.still_clock import STEP_MS, run_until
from tests.browser.unreliable import UNRELIABLE_SOCKET

FIGHTING_GAME = "star-shield"
DECIDED = ("#scene [data-verdict]", "#scene [data-rolled]")
FINISHED = (*DECIDED, "#scene [data-over]")
CHOICE_ON_THE_BOARD = "[data-mark]:not([data-side-offer])"

_SUMS = "totals => totals.map((total) => total.dataset.uiSum)"
_ADDENDS = """sides => sides.map((side) =>
  [...side.querySelectorAll("[data-adds]")].map((addend) => Number(addend.dataset.adds)))"""
_HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def just_after(server, new_screen, game, move, motion="no-preference"):
    """The phone of whoever made the move, with its clock stopped as the move arrives."""
    room, screen = room_like(server, game), new_screen(phone=True, motion=motion)
    play_to(room, move.after.move - 1)
    screen.page.add_init_script(UNRELIABLE_SOCKET)
    screen.page.clock.install(time=0)
    screen.open(room.created["seats"][move.seat]["url"])
    screen.page.clock.pause_at(screen.page.evaluate("Date.now()") / 1000 + 60)
    play_to(room, move.after.move)
    screen.await_move(move.after.move)
    return room, screen


def assert_true_totals(page):
    assert page.locator("[data-ui-sum]").count() == 0
    sums = [str(sum(each)) for each in page.locator("[data-side]").evaluate_all(_ADDENDS)]
    expect(page.locator("[data-total]")).to_have_text(sums)


def test_each_total_adds_up_one_addend_at_a_time(server, new_screen):
    move = first_showing(FIGHTING_GAME, *DECIDED)
    page = just_after(server, new_screen, FIGHTING_GAME, move)[1].page
    run_until(page, "[data-ui-sum]")
    seen = []
    while page.locator("[data-ui-sum]").count():
        seen.append(page.locator("[data-total]").evaluate_all(_SUMS))
        page.clock.run_for(STEP_MS)

    sides = page.locator("[data-side]").evaluate_all(_ADDENDS)
    assert max(map(len, sides)) > 1
    for addends, shown in zip(sides, zip(*seen, strict=True), strict=True):
        wanted = dict.fromkeys(map(str, accumulate(addends)))
        assert list(dict.fromkeys(filter(None, shown))) == list(wanted)
    assert_true_totals(page)


def test_nothing_tells_the_outcome_before_the_dice_are_counted(server, new_screen):
    move = first_showing(FIGHTING_GAME, *DECIDED)
    page = just_after(server, new_screen, FIGHTING_GAME, move)[1].page
    tellers = [page.locator(each) for each in ("#region-prompt", "#latest", ".choices")]
    run_until(page, "[data-ui-sum]")
    for teller in tellers:
        expect(teller).to_have_css("opacity", "0")
    page.locator("#scene").click()
    for teller in tellers:
        expect(teller).to_have_css("opacity", "1")
    assert_true_totals(page)


@pytest.mark.parametrize("script", [_HIDE, "line.drop()"], ids=["hidden", "cut off"])
def test_an_interruption_leaves_the_true_totals(server, new_screen, script):
    move = first_showing(FIGHTING_GAME, *DECIDED)
    page = just_after(server, new_screen, FIGHTING_GAME, move)[1].page
    run_until(page, "[data-ui-sum]")
    page.evaluate(script)
    expect(page.locator("[data-ui-sum]")).to_have_count(0)
    page.clock.run_for(600)
    assert_true_totals(page)


def test_with_reduced_motion_the_totals_stand_at_once(server, new_screen):
    move = first_showing(FIGHTING_GAME, *DECIDED)
    page = just_after(server, new_screen, FIGHTING_GAME, move, motion="reduce")[1].page
    expect(page.locator("#scene")).to_be_visible()
    assert_true_totals(page)


def test_a_finished_fight_is_seen_and_then_clears_itself(server, new_screen):
    move = first_showing("andor-family", *FINISHED)
    page = just_after(server, new_screen, "andor-family", move)[1].page
    expect(page.locator("#table")).to_have_attribute("data-ui-stage", "raised")
    page.clock.run_for(20_000)
    expect(page.locator("#scene [data-over]")).to_be_attached()
    expect(page.locator("#stage")).to_be_hidden()


def test_the_stage_is_folded_by_hand_and_raised_again(server, new_screen):
    move = first_showing(FIGHTING_GAME, "#scene [data-scene]:not([data-over])")
    room = room_like(server, FIGHTING_GAME)
    play_to(room, move.after.move)
    screen = new_screen(phone=True).open(room.created["url"])
    scene = screen.page.locator("#scene")
    expect(scene).to_be_visible()
    screen.touch("#fold-stage")
    expect(scene).to_be_hidden()
    title = scene.locator("[data-scene]").first.get_attribute("data-scene")
    expect(screen.page.get_by_role("button", name=title, exact=True)).to_be_visible()
    screen.touch("#fold-stage")
    expect(scene).to_be_visible()


def test_the_stage_gives_way_to_a_choice_on_the_board_for_the_chooser_alone(server, new_screen):
    game = "cauldron-quest"
    move = first_showing(game, "#scene [data-scene]", CHOICE_ON_THE_BOARD)
    room, screen = just_after(server, new_screen, game, move)
    screen.page.clock.run_for(20_000)
    expect(screen.page.locator("#scene")).to_be_hidden()
    onlooker = new_screen(phone=True).open(room.created["url"])
    expect(onlooker.page.locator("#scene")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_the_shared_screen_and_a_replay_show_the_opening_and_the_stage(server, new_screen, game):
    move = first_showing(game, "#scene [data-scene]:not([data-over]), #scene [data-verdict]")
    room, screen = room_like(server, game), new_screen()
    page, address = screen.page, room.created["url"]
    screen.open(f"{address}/screen", begin=False)
    expect(page.locator("#start-card .illustration")).to_be_in_viewport(ratio=1)
    play_to(room, move.after.move)
    screen.await_move(move.after.move)
    expect(page.locator("#start-card")).to_be_hidden()
    expect(page.locator("#scene [data-scene]").first).to_be_in_viewport(ratio=1)

    page.goto(f"{address}/replay?move=0")
    expect(page.locator("#start-card .illustration")).to_be_in_viewport(ratio=1)
    screen.press("Last move")
    screen.await_move(move.after.move)
    expect(page.locator("#scene [data-scene]").first).to_be_in_viewport(ratio=1)


def test_the_shared_screen_and_a_replay_show_the_ending(server, new_screen):
    room, page = server.new_game(), new_screen().page
    _, end = room.play_until(lambda document: document["result"])
    for path in ("screen", f"replay?move={end['move']}"):
        page.goto(f"{room.created['url']}/{path}")
        picture = page.locator("#ending .illustration")
        expect(picture).to_be_in_viewport(ratio=1)
        expect(picture).not_to_have_js_property("naturalWidth", 0)
        expect(page.locator("#ending")).to_contain_text(end["result"]["text"])
