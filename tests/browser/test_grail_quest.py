import pytest
from playwright.sync_api import expect

from app.engine import autoplay
from app.engine.match import Match
from app.games import GAMES
from app.games.grail_quest.data.places import PLACES
from app.games.grail_quest.display.scenery import names
from app.games.grail_quest.rules.clues import TryForClue
from tests.browser.playing import play_on
from tests.browser.sizes.fitting_room import PHONE, FittingRoom, Size
from tests.browser.sizes.prompts import Example
from tests.games.grail_quest import tables
from tests.support.text import english

GAME = "grail-quest"
CLICKED_MOVES = 12


def open_seat(screen, room, seat):
    return screen.open(room.created["seats"][seat]["url"]).page


def offers(label):
    return lambda document: any(action["label"].startswith(label) for action in document["actions"])


def test_two_browsers_play_the_last_moves_of_a_game(server, new_screen):
    room = server.new_game(game=GAME)
    # With the server's seed, following the hints gives this same game.
    roles = [hero["role"] for hero in room.read()["view"]["heroes"]]
    rehearsal = Match.start(GAMES[GAME], 2, {}, "1", roles).after
    *_, last = autoplay.play_on(rehearsal, autoplay.as_the_bot, 0, 1000)
    room.play_until(lambda document: document["move"] == last.after.move - CLICKED_MOVES)
    players = new_screen(), new_screen(phone=True)
    for seat, screen in enumerate(players):
        open_seat(screen, room, seat)

    end = play_on(server, f"{server.url}/rooms/{room.id}", players)
    assert end["move"] == last.after.move
    for screen in players:
        expect(screen.page.locator("#ending")).to_contain_text("The Grail is found!")
    winner = players[end["view"]["winner"]].page
    expect(winner.locator(".grail-book .leaf:not(:empty)")).to_have_count(4)


def test_two_taps_on_a_face_down_tile_turn_it_over(server, new_screen):
    room = server.new_game(game=GAME, map="unknown")
    seat, before = room.play_until(offers("Explore"))
    screen = new_screen()
    page = open_seat(screen, room, seat)
    spot = page.locator(".tile[data-ui-lit]").first.get_attribute("data-at")
    cell = int(spot.removeprefix("cell-"))
    region = page.locator(f"#region-cell-{cell}")
    expect(region.locator("circle.space")).to_have_count(0)
    for _ in range(2):
        screen.touch(f'[data-at="{spot}"]')
    screen.await_move(before["move"] + 1)

    view = room.read(seat)["view"]
    expect(region.locator(".tile")).to_have_attribute("data-at", f"tile-{view['grid'][cell]}")
    expect(region.locator(f'[data-at="{view["heroes"][seat]["space"]}"]')).to_be_visible()


def test_a_fight_shows_both_sides_and_then_how_the_dice_fell(server, new_screen):
    room = server.new_game(game=GAME)
    seat, before = room.play_until(offers("Fight"))
    screen = new_screen()
    page = open_seat(screen, room, seat)
    onlooker = open_seat(new_screen(), room, 1 - seat)
    on_buttons = page.locator("#region-buttons .odds").all_inner_texts()
    assert on_buttons
    best_first = sorted(on_buttons, key=lambda odds: -int(odds.strip("%")))
    expect(onlooker.locator(".ways li > b:last-child:visible")).to_have_text(best_first)
    expect(page.locator(".fight-figure:visible")).to_have_count(2)
    page.locator("#region-buttons .primary").click()
    screen.await_move(before["move"] + 1)

    trial = room.read(seat)["view"]["trial"]
    dice = page.locator("#scene .die:not(.spare) use").all()
    faces = [int(die.get_attribute("href").removeprefix("#pips-")) for die in dice]
    assert sum(faces) == trial["total"]
    expect(page.locator("[data-verdict]")).to_have_text(
        "You win!" if trial["passed"] else "You lose"
    )
    expect(onlooker.locator("[data-verdict]")).not_to_contain_text("You")
    expect(page.locator("[data-total]")).to_have_text([str(trial["total"]), str(trial["target"])])


def test_a_market_lays_its_wares_out_as_cards(server, new_screen):
    room = server.new_game(game=GAME)
    seat, before = room.play_until(offers("Visit the Large Market"))
    screen = new_screen()
    page = open_seat(screen, room, seat)
    expect(page.locator("#scene .card-name").first).to_have_text("Large Market")
    screen.press("Visit the Large Market")
    screen.await_move(before["move"] + 1)
    expect(page.locator(".market figcaption:visible")).to_have_count(6)


def test_typing_filters_the_list_of_counters(server, new_screen):
    page = new_screen(phone=True).page
    page.goto(f"{server.url}/games/{GAME}/rules")
    page.get_by_label("Search the counters").fill("swap two tiles")
    expect(page.locator("[data-entry]:visible .title > b")).to_have_text(["Land Portal"])


def test_a_phone_has_the_key_to_the_map_two_taps_away(server, new_screen):
    screen = new_screen(phone=True)
    page = open_seat(screen, server.new_game(game=GAME), 0)
    expect(page.locator(".key:visible")).to_have_count(0)
    screen.show_panel("players")
    screen.touch('[data-opens="key-dialog"]')
    expect(page.locator(".key:visible")).to_contain_text("A secret passage")


def test_a_phone_shows_every_ware_of_a_market_at_once(server, new_screen):
    room = server.new_game(game=GAME)
    seat, _ = room.play_until(offers("Leave the market"))
    buttons = open_seat(new_screen(phone=True), room, seat).locator("#region-buttons button").all()
    assert len(buttons) >= 5
    for button in buttons:
        expect(button).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [PHONE, Size(320, 568)], ids=str)
def test_all_five_choices_at_a_full_grail_book_are_in_sight(server, new_screen, size):
    table = tables.table_of()
    tables.give(table, book=tables.FULL_BOOK)
    tables.meet(table, "clue-01")
    table.take_step(tables.offered(table, TryForClue)[0], 1, 1)
    room = FittingRoom(new_screen().page, server.new_game(game=GAME).created["seats"][0]["url"])
    room.resize(size)
    room.show(Example(table.last, 0).html)
    buttons = room.page.locator("#region-buttons button")
    expect(buttons).to_have_count(5)
    for button in buttons.all():
        expect(button).to_be_in_viewport(ratio=0.99)


def test_each_name_keeps_to_the_room_that_pieces_leave_it(server, new_screen):
    page = open_seat(new_screen(), server.new_game(game=GAME), 0)
    page.evaluate("document.fonts.ready")
    measure = "(names) => names.map((name) => [name.textContent, name.getComputedTextLength()])"
    widths = dict(page.locator("#board .label").evaluate_all(measure))
    for space, place in PLACES.items():
        assert widths[english(place.name)] <= names.WIDTHS[space], space
    lines = dict(page.locator("#board .tile-name tspan").evaluate_all(measure))
    assert max(lines.values()) <= names.TILE_NAME_WIDTH
