"""Old browsers, forced dark mode and phones' keyboards, acted out in Chromium."""

import pytest
from playwright.sync_api import expect

NEWER_THAN_THE_OLDEST_BROWSERS = """
delete window.DecompressionStream;
delete window.Notification;
delete window.navigation;
delete window.trustedTypes;
delete Document.parseHTMLUnsafe;
delete Document.prototype.adoptedStyleSheets;
delete Document.prototype.startViewTransition;
delete Element.prototype.moveBefore;
delete Element.prototype.checkVisibility;
delete HTMLFormElement.prototype.requestSubmit;
delete Array.prototype.toSorted;
delete Array.prototype.toReversed;
delete Object.groupBy;
delete Map.groupBy;
delete Promise.withResolvers;
"""

TOO_OLD = {
    "no CSS object": "delete window.CSS",
    "no :has()": "CSS.supports = (...test) => !test.join().includes(':has')",
    "no dvh": "CSS.supports = (...test) => !test.join().includes('dvh')",
    "no dialogs": "delete window.HTMLDialogElement",
}


def watch_frames(page):
    frames = []
    page.on("websocket", lambda ws: ws.on("framereceived", lambda frame: frames.append(frame)))
    return frames


@pytest.mark.parametrize("oldest", [True, False])
def test_a_game_begins_with_gzip_or_without(server, new_screen, oldest):
    screen = new_screen(phone=True)
    if oldest:
        screen.page.add_init_script(NEWER_THAN_THE_OLDEST_BROWSERS)
    frames = watch_frames(screen.page)
    screen.host(server, "talisman", "Ann")
    screen.press("Add a bot")
    screen.start_game()
    screen.await_move(0)
    screen.follow_the_hint()
    expect(screen.page.locator("#table")).not_to_have_attribute("data-move", "0")
    expect(screen.page.locator("#old-browser")).to_be_hidden()
    assert any(isinstance(frame, bytes) for frame in frames) != oldest


@pytest.mark.parametrize("lack", TOO_OLD)
def test_a_browser_that_is_too_old_is_told_so(server, new_screen, lack):
    room, page = server.new_game(), new_screen().page
    page.add_init_script(TOO_OLD[lack])
    # It could not even parse these.
    for script in ("room.js", "screen.js", "htmx.min.js", "hx-ws.min.js"):
        page.route(f"**/{script}", lambda route: route.abort())
    for path in ("/", f"/rooms/{room.id}", f"/rooms/{room.id}/screen"):
        page.goto(server.url + path)
        notice = page.get_by_text("This browser is too old")
        expect(notice).to_be_in_viewport(ratio=1)
        expect(notice).to_contain_text("iOS 15.4")


def test_forced_dark_mode_changes_no_colour(server, new_screen):
    page = new_screen().open(server.new_game().created["seats"][0]["url"]).page
    page.wait_for_load_state("networkidle")
    panel = page.locator(".glance")
    light = panel.screenshot()
    page.emulate_media(color_scheme="dark")
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert panel.screenshot() == light

    page.evaluate("document.documentElement.style.colorScheme = 'normal'")
    assert panel.screenshot() != light


@pytest.mark.parametrize(
    ("plain", "variants"),
    [
        (
            "solomon's crown",
            [
                "Solomon\u2019s Crown",
                "solomon\u02bcs\u00a0crown ",
                "solomon\u00b4s crown",
                "solomons crown",
                "\u201cSolomon\u2018s Crown\u201d.",
                "S\u00f3lo\u00admon's, crown?",
            ],
        ),
        ("stand-off", ["stand\u2013off", "stand\u2011off", "stand off"]),
    ],
)
def test_the_search_finds_the_same_however_it_is_typed(server, new_screen, plain, variants):
    page = new_screen().page
    page.goto(f"{server.url}/games/talisman/rules")

    def found(query):
        page.get_by_role("searchbox").fill(query)
        return page.locator("[data-entry]:not([hidden])").all_text_contents()

    wanted = found(plain)
    assert 0 < len(wanted) < len(found(""))
    for typed in variants:
        assert found(typed) == wanted, typed


def test_a_name_that_a_script_writes_is_kept_from_the_translator(server, new_screen):
    room = server.new_game(players=["Rose (.*", "Ben"])
    page = new_screen().open(room.created["seats"][0]["url"]).page
    page.locator("#point").click()
    page.locator("#point-list").select_option(index=1)
    page.locator("#point-listed").click()
    expect(page.locator("#pointed")).to_contain_text("Rose (.* points at")
    expect(page.locator("#pointed [translate=no]")).to_have_text("Rose (.*")
    expect(page.locator(".marker [translate=no]")).to_have_text("Rose (.*")
