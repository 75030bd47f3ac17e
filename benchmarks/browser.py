"""A phone at a table: what a visit transfers, and how soon a tap is painted."""

import statistics
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass
from itertools import chain, islice

from playwright.sync_api import Browser, BrowserContext, sync_playwright
from websockets.sync.client import connect

from benchmarks import ours
from benchmarks.browser_taps import PHONE_SEAT, Phone
from benchmarks.browser_traffic import visit
from benchmarks.ours import Table
from benchmarks.parts import Plan, Report, markdown_table
from benchmarks.recordings import SEATS, Recording, cookie, whole_games
from benchmarks.servers import new_sqlite, questroom
from tests.support.chromium import NOT_FOUND, find

TAPS, QUICK_TAPS = 30, 10
RECORDINGS = 3
"""A short game has too few taps, so the phone goes on to the next."""
TAPS_FROM, VISITS_AT = 0.1, 0.5
"""As shares of a game."""


@dataclass(frozen=True)
class Figures:
    first_visit_bytes: int
    return_visit_bytes: int
    return_visit_requests: int
    taps: int
    p50_ms: float
    p95_ms: float


def run(plan: Plan) -> Report:
    figures = measure(plan.games, QUICK_TAPS if plan.quick else TAPS)
    return Report(
        as_table(figures), {"browser": {game: asdict(of) for game, of in figures.items()}}
    )


def measure(game_ids: Iterable[str], taps: int = TAPS) -> dict[str, Figures]:
    chromium = find()
    if not chromium:
        raise RuntimeError(NOT_FOUND)
    recordings = {game_id: whole_games(game_id, RECORDINGS) for game_id in game_ids}
    visited = {
        game_id: Table(games[0], games[0].last * VISITS_AT) for game_id, games in recordings.items()
    }
    played = {Table(game, game.last * TAPS_FROM): game for game in chain(*recordings.values())}
    with new_sqlite() as database_url:
        ours.store(database_url, [*visited.values(), *played])
        with questroom(database_url) as server, sync_playwright() as playwright:
            site = _Site(playwright.chromium.launch(executable_path=chromium), server.address)
            return {
                game_id: _figures(site, table, site.time_taps(played, game_id, taps))
                for game_id, table in visited.items()
            }


def as_table(figures: Mapping[str, Figures]) -> str:
    header = ("First visit, KB", "Return visit, KB", "Its requests", "Tap to paint, p50 / p95 ms")
    rows = (
        (
            game_id,
            f"{of.first_visit_bytes / 1000:.0f}",
            f"{of.return_visit_bytes / 1000:.0f}",
            f"{of.return_visit_requests}",
            f"{of.p50_ms:.0f} / {of.p95_ms:.0f}",
        )
        for game_id, of in figures.items()
    )
    return markdown_table(("", *header), rows)


class _Site:
    def __init__(self, browser: Browser, socket_address: str) -> None:
        self._browser = browser
        self._socket_address = socket_address

    def address_of(self, table: Table) -> str:
        return f"{self._socket_address.replace('ws', 'http', 1)}/rooms/{table.roster.id}"

    def new_phone(self, table: Table) -> BrowserContext:
        context = self._browser.new_context(
            viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True
        )
        seat = cookie(table.roster.id, PHONE_SEAT)
        context.add_cookies([{"name": "questroom", "value": seat, "url": self.address_of(table)}])
        return context

    def time_taps(self, played: Mapping[Table, Recording], game_id: str, taps: int) -> list[float]:
        times: list[float] = []
        for table, recording in played.items():
            if recording.game == game_id and len(times) < taps:
                with self._seated(table) as phone:
                    times += islice(phone.play(recording, table.at_move), taps - len(times))
        return times

    @contextmanager
    def _seated(self, table: Table) -> Iterator[Phone]:
        address = f"{self._socket_address}/rooms/{table.roster.id}/socket"
        with ExitStack() as stack:
            sockets = []
            for seat in range(SEATS):
                headers = {"Cookie": f"questroom={cookie(table.roster.id, seat)}"}
                socket = connect(address, additional_headers=headers, proxy=None, max_queue=None)
                sockets.append(stack.enter_context(socket))
            page = stack.enter_context(self.new_phone(table)).new_page()
            page.goto(self.address_of(table))
            page.wait_for_selector("#room[data-ui-live]", state="attached")
            yield Phone(page, sockets)


def _figures(site: _Site, table: Table, times: list[float]) -> Figures:
    with site.new_phone(table) as context:
        first = visit(context, site.address_of(table))
        second = visit(context, site.address_of(table))
    return Figures(
        first.total_bytes,
        second.total_bytes,
        len(second.fetched),
        len(times),
        statistics.median(times),
        statistics.quantiles(times, n=20, method="inclusive")[-1],
    )
