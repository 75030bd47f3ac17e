"""One seat of a recorded game is played on a phone, by tapping, and the others over sockets."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import CDPSession, Page
from websockets.sync.client import ClientConnection

from app.storage.records import StoredMove
from benchmarks.load import PATIENCE_SECONDS
from benchmarks.recordings import Recording

PHONE_SEAT = 0
CPU_SLOWDOWN = 4
LOOKING_MS = 150
"""Between finding the button and tapping it."""

_STOPWATCH = Path(__file__).with_name("browser_stopwatch.js").read_text("utf-8")
_HINT = "#region-aids button:has-text('Hint')"
# A person waits for the pieces to land, but not for the board to stop pulsing.
_FINISH_ANIMATIONS = """() => {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations === 1) animation.finish();
  }
}"""


@dataclass(frozen=True)
class Tap:
    acknowledged_ms: float
    painted_ms: float


@contextmanager
def slowed(devtools: CDPSession) -> Iterator[None]:
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    yield
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


class Phone:
    def __init__(self, page: Page, sockets: Sequence[ClientConnection]) -> None:
        self._page = page
        self._sockets = sockets
        self._devtools = page.context.new_cdp_session(page)

    def play(self, recording: Recording, at_move: int) -> Iterator[Tap]:
        for packed in recording.moves[at_move + 1 :]:
            move = packed.move
            # A pause could run out while the phone looks for its button.
            can_wait = move.number - 1 not in recording.paused
            if move.seat == PHONE_SEAT and can_wait and self._finds_hinted_button(move):
                yield self._tap_hinted_button()
            else:
                self._send(move)

    def _send(self, move: StoredMove) -> None:
        assert move.seat is not None
        socket = self._sockets[move.seat]
        socket.send(json.dumps({"do": "act", "offer": move.action}))
        while not (frame := str(socket.recv(PATIENCE_SECONDS))).startswith("{"):
            pass
        if "refused" in json.loads(frame):
            raise RuntimeError(f"Move {move.number} was refused: {frame}")

    def _finds_hinted_button(self, move: StoredMove) -> bool:
        """The recorded move is the bot's, so a hint leads to it. Side offers have no hint."""
        page = self._page
        page.wait_for_selector(f'#table[data-move="{move.number - 1}"]', state="attached")
        for story_card in page.locator("[data-dismisses]:visible").all():
            story_card.dispatch_event("click")
        if not page.locator(_HINT).count():
            return False
        page.dispatch_event(_HINT, "click")
        page.wait_for_selector("[data-ui-hinted]")
        return True

    def _tap_hinted_button(self) -> Tap:
        page = self._page
        page.evaluate(_FINISH_ANIMATIONS)
        if page.locator("[data-ui-hinted][data-stakes]:not([data-confirm])").count():
            page.click("[data-ui-hinted]")
        page.wait_for_timeout(LOOKING_MS)
        page.wait_for_selector("[aria-disabled=true]", state="detached")
        button = page.locator("[data-confirm], [data-ui-hinted]").first.bounding_box()
        assert button
        page.evaluate(_STOPWATCH)
        return self._timed_tap(
            button["x"] + button["width"] / 2, button["y"] + button["height"] / 2
        )

    def _timed_tap(self, x: float, y: float) -> Tap:
        with slowed(self._devtools):
            self._page.touchscreen.tap(x, y)
            return Tap(*self._page.evaluate("window.timedClick"))
