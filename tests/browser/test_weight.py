import pytest

from app.games import GAMES
from benchmarks.browser_traffic import visit

MOST_BYTES = 500_000


@pytest.mark.parametrize("game", GAMES)
def test_a_first_visit_is_light_and_a_return_fetches_only_the_page(server, new_screen, game):
    room = server.new_game(game=game)
    context = new_screen(phone=True).page.context
    # Taking the seat draws nothing, so the cache stays empty.
    address = context.request.get(room.created["seats"][0]["url"]).url

    first, second = visit(context, address), visit(context, address)

    kinds = {fetched.rpartition(".")[2] for fetched in first.fetched}
    assert kinds >= {"css", "js", "svg", "woff2"}
    assert first.socket_bytes > 0
    assert first.total_bytes < MOST_BYTES
    assert list(second.fetched) == [address]
