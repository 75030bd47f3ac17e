"""axe-core finds no serious or critical fault, on a desktop or on a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.conftest import DESKTOP, PHONE

# Preloading would put style sheets inline, which the pages' policy refuses.
OPTIONS = {"resultTypes": ["violations"], "preload": False}
_RUN = "([part, options]) => axe.run(part, options).then(found => found.violations)"


def faults(page, part="html", sizes=(DESKTOP, PHONE)):
    # Axe.run would load the script afresh each time, and hand back every check that passed.
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = []
    for size in sizes:
        page.set_viewport_size(size["viewport"])
        found += [
            f"{size['viewport']['width']} px, {node['target']}: {node['failureSummary']}"
            for violation in page.evaluate(_RUN, [part, OPTIONS])
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
    return found


def faults_in_dialog(page, name, awaited="h2"):
    """With everything in it unfolded."""
    page.locator(f':not(.skip-links) > [data-opens="{name}-dialog"]').first.dispatch_event("click")
    dialog = page.locator(f"#{name}-dialog")
    unfold = "parts => parts.forEach(part => Object.assign(part, { name: '', open: true }))"
    dialog.locator("details").evaluate_all(unfold)
    expect(dialog.locator(awaited).first).to_be_visible()
    # Some parts come only with what was fetched.
    dialog.locator("details").evaluate_all(unfold)
    found = faults(page, f"#{name}-dialog")
    page.keyboard.press("Escape")
    return found


def test_a_planted_fault_is_found(server, new_screen):
    page = new_screen().page
    page.goto(f"{server.url}/credits")
    page.locator("main").evaluate("main => main.append(document.createElement('button'))")
    assert "does not have inner text" in faults(page, sizes=[PHONE])[0]


def test_the_pages(server, new_screen):
    screen = new_screen()
    screen.host(server, "andor-family", "Ann")
    screen.press("Add a bot")
    expect(screen.page.locator(".seats")).to_contain_text("Bot")
    assert faults(screen.page) == []
    for path in ("/", "/credits", "/no-such-page"):
        screen.page.goto(server.url + path)
        assert faults(screen.page) == [], path
    # These are long, and the same at both sizes but for what may spill over on a phone.
    for game in GAMES:
        screen.page.goto(f"{server.url}/games/{game}/rules")
        # The first few cards of each kind stand for hundreds.
        screen.page.locator("[data-entry]:nth-child(n + 4)").evaluate_all(
            "cards => cards.forEach(card => card.remove())"
        )
        assert faults(screen.page, sizes=[PHONE]) == [], game


def test_the_dialogs_that_games_share(server, new_screen):
    room = server.new_game()
    screen = new_screen().open(room.created["seats"][0]["url"])
    screen.press("Chat")
    screen.page.get_by_label("Message").fill("Hello")
    screen.press("Send")
    expect(screen.page.locator("#chat")).to_contain_text("Hello")
    assert faults(screen.page, ".side") == []
    assert faults_in_dialog(screen.page, "listing") == []
    assert faults_in_dialog(screen.page, "invite") == []
    assert faults_in_dialog(screen.page, "table", "#record a") == []
    assert faults_in_dialog(screen.page, "rules", ".rules") == []
    assert faults_in_dialog(screen.page, "description", "#description h3") == []


def test_the_pages_that_look_on_or_back(server, new_screen):
    room, page = server.new_game(), new_screen().page
    room.play_until(lambda document: document["result"])
    for path in ("screen", "replay?move=9", "dice"):
        page.goto(f"{server.url}/rooms/{room.id}/{path}")
        assert faults(page) == [], path


@pytest.mark.parametrize("game", GAMES)
def test_the_table_and_the_ending(server, new_screen, game):
    room, screen = server.new_game(game=game), new_screen()
    page = screen.open(room.created["seats"][0]["url"], begin=False).page
    assert faults(page, "#start-card") == []
    room.play_until(lambda document: document["move"] >= 8)
    for seat in room.created["seats"]:
        screen.open(seat["url"])
    assert faults(page) == []
    screen.press("Players")
    assert faults(page, ".side", [PHONE]) == []
    screen.press("Players")

    screen.reach('#menu [data-opens="table-dialog"]').click()
    page.get_by_text("Give up…").click()
    screen.press("Propose to give up")
    # Its colours are true once it has faded in.
    expect(page.locator("[data-ui-ending] #ending")).to_be_visible()
    assert faults(page, ["#ending", "#prompt"]) == []
