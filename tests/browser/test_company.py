"""Reactions, bubbles of chat, and the link to the group's call."""

from playwright.sync_api import expect

from tests.browser.test_together import link


def test_a_reaction_shows_at_its_players_portrait_on_every_kind_of_screen(server, new_screen):
    room = server.new_game()
    ann, ben = new_screen().open(link(room, 0)), new_screen(phone=True).open(link(room, 1))
    television = new_screen().open(f"{room.created['url']}/screen")
    expect(ben.page.locator("#reactions")).to_be_hidden()

    ben.touch('#company [data-seat="1"]')
    ben.touch('[data-reaction="laugh"]')
    for screen in (ann, television):
        row = screen.page.locator('[data-players] [data-seat="1"]')
        expect(row.locator('[data-reacted="laugh"]')).to_be_visible()
    expect(ann.page.locator("#reacted")).to_have_text("Ben reacts: Ha ha")
    expect(ben.page.locator("#reactions")).to_be_hidden()

    ann.press("Well done")
    shown = ben.page.locator('#company [data-seat="0"] [data-reacted="praise"]')
    expect(shown).to_be_visible()
    expect(shown).to_have_count(0)
    ben.show_panel("chat")
    expect(ben.page.get_by_role("group", name="Reactions").get_by_role("button")).to_have_count(6)


def test_new_chat_shows_in_small_bubbles_that_take_no_taps_and_go_away(server, new_screen):
    room = server.new_game()
    ben = new_screen(phone=True).open(link(room, 1))
    ben.page.clock.install()
    with server.visitor() as guest, guest.socket(room.id) as socket:
        for text in ("First", "<b>Second</b>", "Third " * 150):
            socket.ask("say", text=text, name="Cy")
    bubbles = ben.page.locator("#bubbles p")
    expect(bubbles).to_contain_text(["Cy <b>Second</b>", "Cy Third"])
    expect(bubbles).to_have_count(2)
    expect(bubbles.last).to_contain_text("Third…")
    assert ben.page.locator("#bubbles").bounding_box()["height"] < 80
    under_a_tap = "([x, y]) => Boolean(document.elementFromPoint(x, y).closest('#board'))"
    assert ben.page.evaluate(under_a_tap, ben.middle_of("#bubbles p"))
    expect(ben.page.locator("#toast")).to_be_empty()
    ben.page.clock.fast_forward(9000)
    expect(bubbles).to_have_count(0)


def test_the_host_pins_a_call_in_the_lobby_and_removes_it_at_the_table(server, new_screen):
    ann, ben = new_screen(), new_screen(phone=True)
    ben.join(ann.host(server, "cauldron-quest", "Ann"), "Ben")
    ann.page.get_by_text("Pin a link to your call").click()
    field = ann.page.get_by_label("Paste the link")
    field.fill("http://meet.example.org/ours")
    ann.touch("#call-form button")
    expect(ann.page.locator("#toast")).to_contain_text("must begin with https://")
    expect(field).to_have_value("http://meet.example.org/ours")

    field.fill("Join us:\nmeet.example.org/ours\nSee you!")
    ann.touch("#call-form button")
    call = ben.page.get_by_role("link", name="Join the call meet.example.org")
    expect(call).to_have_attribute("href", "https://meet.example.org/ours")
    expect(field).to_have_value("")

    ann.start_game()
    expect(ben.reach("#menu .call-link")).to_have_text("Call meet.example.org")
    ann.page.get_by_role("button", name="Table", exact=True).click()
    ann.page.get_by_text("The group's call", exact=True).click()
    ann.touch('[hx-vals*="unpin-call"]')
    expect(ben.page.locator(".call-link")).to_have_count(0)
