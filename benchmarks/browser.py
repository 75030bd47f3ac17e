"""A phone at a table: how soon a tap shows, how the board drags, and what a visit transfers."""

import statistics
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass
from itertools import islice
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright
from websockets.sync.client import connect

from benchmarks import ours
from benchmarks.browser_gestures import drag_and_pinch
from benchmarks.browser_relay import LOOPBACK, delaying
from benchmarks.browser_taps import PHONE_SEAT, Phone, Tap
from benchmarks.browser_traffic import visit
from benchmarks.ours import Table
from benchmarks.parts import Plan, Report, markdown_table
from benchmarks.recordings import SEATS, Recording, cookie, whole_games
from benchmarks.servers import new_sqlite, questroom
from tests.support.chromium import NOT_FOUND, find

TAPS, QUICK_TAPS = 30, 10
FAR_TAPS_ONE_IN = 3
DELAY_MS = 150
"""There and back."""
SMOOTH_MS = 33
RECORDINGS = 3
"""A short game has too few taps, so the phone goes on to the next."""
TAPS_FROM, VISITS_AT = 0.1, 0.5
"""As shares of a game."""


@dataclass(frozen=True)
class Times:
    p50_ms: float
    p95_ms: float

    @classmethod
    def of(cls, ms: Sequence[float]) -> "Times":
        return cls(statistics.median(ms), statistics.quantiles(ms, n=20, method="inclusive")[-1])

    def __str__(self) -> str:
        return f"{self.p50_ms:.0f} / {self.p95_ms:.0f}"


@dataclass(frozen=True)
class Figures:
    first_visit_bytes: int
    return_visit_bytes: int
    return_visit_requests: int
    taps: int
    acknowledged: Times
    painted: Times
    far_acknowledged: Times
    far_painted: Times
    smooth_drag_share: float
    smooth_pinch_share: float


def run(plan: Plan) -> Report:
    figures = measure(plan.games, QUICK_TAPS if plan.quick else TAPS)
    return Report(
        as_tables(figures), {"browser": {game: asdict(of) for game, of in figures.items()}}
    )


def measure(game_ids: Iterable[str], taps: int = TAPS) -> dict[str, Figures]:
    chromium = find()
    if not chromium:
        raise RuntimeError(NOT_FOUND)
    tables = {game_id: _Tables.of(whole_games(game_id, RECORDINGS)) for game_id in game_ids}
    with new_sqlite() as database_url:
        ours.store(database_url, [table for each in tables.values() for table in each.all()])
        with questroom(database_url) as server, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium)
            port = urlsplit(server.address).port
            assert port
            with delaying(port, DELAY_MS / 1000) as relay:
                near, far = _Site(browser, port, port), _Site(browser, port, relay)
                return {game: _figures(near, far, each, taps) for game, each in tables.items()}


def as_tables(figures: Mapping[str, Figures]) -> str:
    taps = markdown_table(
        (
            "p50 / p95 ms",
            "Tap to acknowledgement",
            "Tap to paint",
            f"With {DELAY_MS} ms of delay: to acknowledgement",
            "To paint",
        ),
        (
            (game, *map(str, (of.acknowledged, of.painted, of.far_acknowledged, of.far_painted)))
            for game, of in figures.items()
        ),
    )
    rest = markdown_table(
        (
            "",
            f"Frames under {SMOOTH_MS} ms: dragging",
            "Pinching",
            "First visit, KB",
            "Return visit, KB",
            "Its requests",
        ),
        (
            (
                game,
                f"{of.smooth_drag_share:.0%}",
                f"{of.smooth_pinch_share:.0%}",
                f"{of.first_visit_bytes / 1000:.0f}",
                f"{of.return_visit_bytes / 1000:.0f}",
                f"{of.return_visit_requests}",
            )
            for game, of in figures.items()
        ),
    )
    return f"{taps}\n\n{rest}"


@dataclass(frozen=True)
class _Tables:
    """Those of one game."""

    visited: Table
    near: Mapping[Table, Recording]
    far: Mapping[Table, Recording]

    @classmethod
    def of(cls, games: Sequence[Recording]) -> "_Tables":
        near, far = ({Table(game, game.last * TAPS_FROM): game for game in games} for _ in range(2))
        return cls(Table(games[0], games[0].last * VISITS_AT), near, far)

    def all(self) -> list[Table]:
        return [self.visited, *self.near, *self.far]


class _Site:
    def __init__(self, browser: Browser, server_port: int, phone_port: int) -> None:
        """The other seats go straight to the server."""
        self._browser = browser
        self._server_port = server_port
        self._phone_port = phone_port

    def address_of(self, table: Table) -> str:
        return f"http://{LOOPBACK}:{self._phone_port}/rooms/{table.roster.id}"

    def new_phone(self, table: Table) -> BrowserContext:
        context = self._browser.new_context(
            viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True
        )
        seat = cookie(table.roster.id, PHONE_SEAT)
        context.add_cookies([{"name": "questroom", "value": seat, "url": self.address_of(table)}])
        return context

    @contextmanager
    def opened(self, table: Table) -> Iterator[Page]:
        with self.new_phone(table) as context:
            page = context.new_page()
            page.goto(self.address_of(table))
            page.wait_for_selector("#room[data-ui-live]", state="attached")
            yield page

    def time_taps(self, played: Mapping[Table, Recording], count: int) -> list[Tap]:
        taps: list[Tap] = []
        for table, recording in played.items():
            if len(taps) < count:
                with self._seated(table) as phone:
                    taps += islice(phone.play(recording, table.at_move), count - len(taps))
        return taps

    @contextmanager
    def _seated(self, table: Table) -> Iterator[Phone]:
        address = f"ws://{LOOPBACK}:{self._server_port}/rooms/{table.roster.id}/socket"
        with ExitStack() as stack:
            sockets = []
            for seat in range(SEATS):
                headers = {"Cookie": f"questroom={cookie(table.roster.id, seat)}"}
                socket = connect(address, additional_headers=headers, proxy=None, max_queue=None)
                sockets.append(stack.enter_context(socket))
            yield Phone(stack.enter_context(self.opened(table)), sockets)


def _smooth_share(frames: Sequence[float]) -> float:
    return sum(ms < SMOOTH_MS for ms in frames) / len(frames)


def _figures(near: _Site, far: _Site, tables: _Tables, count: int) -> Figures:
    taps = near.time_taps(tables.near, count)
    far_taps = far.time_taps(tables.far, count // FAR_TAPS_ONE_IN)
    if min(tap.painted_ms for tap in far_taps) < DELAY_MS:
        raise RuntimeError("The relay did not delay a move.")
    with near.opened(tables.visited) as page:
        frames = drag_and_pinch(page)
    with near.new_phone(tables.visited) as context:
        first = visit(context, near.address_of(tables.visited))
        second = visit(context, near.address_of(tables.visited))
    return Figures(
        first_visit_bytes=first.total_bytes,
        return_visit_bytes=second.total_bytes,
        return_visit_requests=len(second.fetched),
        taps=len(taps),
        acknowledged=Times.of([tap.acknowledged_ms for tap in taps]),
        painted=Times.of([tap.painted_ms for tap in taps]),
        far_acknowledged=Times.of([tap.acknowledged_ms for tap in far_taps]),
        far_painted=Times.of([tap.painted_ms for tap in far_taps]),
        smooth_drag_share=_smooth_share(frames.drag),
        smooth_pinch_share=_smooth_share(frames.pinch),
    )
