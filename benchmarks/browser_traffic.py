"""What a browser receives when it opens a table."""

from base64 import b64decode
from dataclasses import dataclass, field
from typing import Any

from playwright.sync_api import BrowserContext

_BINARY_FRAME = 2
# Fonts and sprites are asked for only once something is drawn with them.
_ALL_IS_DRAWN = """async () => {
  await document.fonts.ready;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}"""


@dataclass
class Traffic:
    fetched: dict[str, int] = field(default_factory=dict)
    """Bytes by address, with headers and as compressed. What the cache held is left out."""
    socket_bytes: int = 0

    @property
    def total_bytes(self) -> int:
        return sum(self.fetched.values()) + self.socket_bytes


def visit(context: BrowserContext, address: str) -> Traffic:
    """Opens the table in a new tab, and counts until its socket has painted and all is quiet."""
    traffic = Traffic()
    addresses: dict[str, str] = {}

    def note_request(event: dict[str, Any]) -> None:
        addresses[event["requestId"]] = event["request"]["url"]

    def note_response(event: dict[str, Any]) -> None:
        if size := int(event["encodedDataLength"]):
            fetched = addresses[event["requestId"]]
            traffic.fetched[fetched] = traffic.fetched.get(fetched, 0) + size

    def note_frame(event: dict[str, Any]) -> None:
        frame = event["response"]
        as_sent = b64decode if frame["opcode"] == _BINARY_FRAME else str.encode
        traffic.socket_bytes += len(as_sent(frame["payloadData"]))

    with context.new_page() as page:
        devtools = context.new_cdp_session(page)
        devtools.on("Network.requestWillBeSent", note_request)
        devtools.on("Network.loadingFinished", note_response)
        devtools.on("Network.webSocketFrameReceived", note_frame)
        devtools.send("Network.enable")
        page.goto(address)
        page.wait_for_selector("#room[data-ui-live]", state="attached")
        page.evaluate(_ALL_IS_DRAWN)
        page.wait_for_load_state("networkidle")
    return traffic
