import pytest

MARKS = [".", ")", ").", ",", "!", "?", ";", ":", "'", '"', ">", "]", "*", "_", "/", "/.", "%20"]
MARKS += ["\N{RIGHT DOUBLE QUOTATION MARK}", "…", "。", "»", "\N{ZERO WIDTH SPACE}", "🎲", "%0A"]


@pytest.fixture(scope="module")
def room(server):
    room = server.new_game()
    room.act(0, room.hint(0))
    return room


@pytest.mark.parametrize("mark", MARKS)
def test_a_link_opens_the_same_page_with_the_end_of_its_sentence(server, room, mark):
    path = f"/rooms/{room.id}"
    pages = [f"{path}{rest}" for rest in ("", "/screen", "/replay", "/replay?move=1", "/dice")]
    with server.visitor() as ann:
        for clean in (*pages, "/games/talisman/rules", "/docs", "/credits"):
            page = ann.http.get(clean + mark)
            assert (page.status_code, str(page.url).rstrip("?")) == (200, server.url + clean)
        personal = server.new_game().created["seats"][0]["url"]
        assert "data-action" in ann.http.get(personal + mark).text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/)", "/"),
        ("/ROOMS/ABCD", "/rooms/abcd"),
        ("/rooms/abcd.?from=a%20chat", "/rooms/abcd?from=a%20chat"),
        ("//example.org.", None),
        ("/%5Cexample.org.", None),
        ("/api/games.", None),
    ],
)
def test_only_pages_of_this_server_are_led_to(server, typed, meant):
    assert server.http.get(server.url + typed).headers.get("location") == meant
