import signal

import pytest
from playwright.sync_api import expect

from tests.support.server import Server


def labelled(start):
    return lambda document: document["actions"][0]["label"].startswith(start)


def seated_at(server, new_screen, reached, **screen):
    room = server.new_game()
    seat, document = room.play_until(reached)
    return room, document["move"], new_screen(**screen).open(room.created["seats"][seat]["url"])


@pytest.mark.parametrize("phone", [False, True])
def test_a_bottle_is_moved_on_the_board_after_a_preview_and_taken_back(server, new_screen, phone):
    room, move, screen = seated_at(
        server, new_screen, labelled("Move"), phone=phone, motion="no-preference"
    )
    page = screen.page
    before = page.locator("#bottle-5").get_attribute("transform")

    screen.touch("#bottle-5")
    # It has one way to go, so that is shown at once.
    expect(page.locator("[data-confirm]")).to_contain_text("Move bottle 5")
    screen.touch('[data-at="cauldron"]')
    expect(page.locator("#tip")).to_contain_text("A hidden bottle cannot go in")
    screen.touch('.mark[data-piece="bottle-5"]')
    expect(page.locator("[data-confirm]")).to_contain_text("Move bottle 5")
    assert page.locator("#route").get_attribute("points")
    assert room.read()["move"] == move

    page.locator("[data-confirm]").click()
    expect(page.locator("#bottle-5")).not_to_have_attribute("transform", before)
    screen.press("Undo")
    expect(page.locator("#bottle-5")).to_have_attribute("transform", before)


def test_tapping_dice_chooses_which_to_keep(server, new_screen):
    room, move, screen = seated_at(server, new_screen, labelled("Roll all three"))
    dice = room.read()["view"]["attempt"]["dice"]
    while (kept := screen.page.locator('[data-die][aria-pressed="true"]')).count():
        kept.first.click()
    screen.page.locator("#magic-die-2").click()
    screen.press(f"Keep {dice[2]} and roll")
    screen.await_move(move + 1)
    assert room.read()["view"]["attempt"]["dice"][2] == dice[2]


def test_the_spell_breaker_is_used_out_of_turn_by_tapping_a_blocker(server, new_screen):
    room = server.new_game()
    seat, _ = room.play_until(lambda document: document["view"]["blocked"])
    screen = new_screen(phone=True).open(room.created["seats"][1 - seat]["url"])
    screen.touch(".blocker")
    screen.page.locator("[data-confirm]").click()
    expect(screen.page.locator(".blocker")).to_have_count(0)


def test_a_double_click_moves_once(server, new_screen):
    room, move, screen = seated_at(server, new_screen, labelled("Roll the dice"))
    screen.page.get_by_role("button", name="Roll the dice").dblclick(delay=60)
    screen.await_move(move + 1)
    screen.press("Chat")
    screen.page.get_by_label("Message").fill("Done")
    screen.press("Send")
    expect(screen.page.locator("#chat")).to_contain_text("Done")
    assert room.read()["move"] == move + 1


def test_any_move_can_be_made_from_the_list_with_the_keyboard(server, new_screen):
    _, move, screen = seated_at(server, new_screen, labelled("Move"))
    screen.page.get_by_role("button", name="List all moves").press("Enter")
    screen.page.get_by_role("button", name="Move bottle 4").first.press("Enter")
    screen.await_move(move + 1)
    expect(screen.page.locator("#announcer")).to_contain_text("moves bottle 4")


def test_an_update_disturbs_neither_typing_nor_zoom_nor_the_rules(server, new_screen):
    room, _, screen = seated_at(server, new_screen, labelled("Roll the dice"))
    page, message = screen.page, screen.page.get_by_label("Message")
    screen.press("Zoom in")
    screen.press("Chat")
    message.fill("x" * 1001)
    message.press("Enter")
    expect(page.locator("#toast")).to_contain_text("at most 1,000")
    zoom = page.locator("#camera").evaluate(
        "camera => getComputedStyle(camera).transform.split(',')[0]"
    )

    room.play_until(lambda document: document["move"] == 6)
    screen.await_move(6)
    expect(message).to_be_focused()
    expect(message).to_have_value("x" * 1001)
    assert zoom != "matrix(1"
    assert (
        page.locator("#camera")
        .evaluate("camera => getComputedStyle(camera).transform")
        .startswith(zoom)
    )

    screen.press("Rules")
    room.play_until(lambda document: document["move"] == 8)
    screen.await_move(8)
    expect(page.locator("#rules-dialog #CQ-22")).to_be_visible()


def test_the_link_is_copied_even_without_the_clipboard_api(server, new_screen):
    screen = new_screen()
    screen.page.add_init_script("delete Navigator.prototype.clipboard")
    link = screen.host(server, "cauldron-quest", "Ann")
    screen.press("Copy")
    screen.page.get_by_label("Message").press("ControlOrMeta+v")
    expect(screen.page.get_by_label("Message")).to_have_value(link)


def test_a_personal_link_moves_the_seat_to_a_phone(server, new_screen):
    laptop, phone = new_screen(), new_screen(phone=True)
    laptop.host(server, "cauldron-quest", "Ann")
    laptop.start_game()
    laptop.await_move(0)
    laptop.press("Invite")
    laptop.page.get_by_text("Carry on from another device").click()
    laptop.press("Make a link for Ann")
    phone.claim(laptop.page.get_by_label("Personal link", exact=True).input_value())
    expect(phone.page.locator("#prompt")).to_contain_text("Your turn, Ann")
    expect(laptop.page.locator("#prompt")).to_contain_text("Waiting for Ann")
    expect(laptop.page.locator("#loss")).to_contain_text("has moved to another device")


def test_a_socket_that_goes_silent_is_noticed_and_replaced(new_screen, sqlite_url, tmp_path):
    with Server(sqlite_url, tmp_path) as server:
        room, screen = server.new_game(), new_screen()
        screen.page.clock.install()
        screen.open(room.created["url"])
        server.signal(signal.SIGSTOP)
        screen.page.clock.run_for(16_000)
        expect(screen.page.locator("#offline")).to_be_visible()
        server.signal(signal.SIGCONT)
        room.act(0, room.hint(0))
        screen.await_move(1)
        expect(screen.page.locator("#offline")).to_be_hidden()


def test_the_api_docs_work_from_our_own_files(server, new_screen):
    page = new_screen().page
    page.goto(f"{server.url}/docs")
    expect(page.get_by_text("Create Room")).to_be_visible()
