"""One real page, into which positions are put and which is resized around them."""

import json
from pathlib import Path
from typing import NamedTuple

from app.web.render.regions import morph

FOLDER = Path(__file__).parent
STANDARD_FONT_PX = 16

# What goes away by itself must stay while it is measured, however slow the machine is.
NO_LONG_TIMERS = """{
  const set = setTimeout;
  window.setTimeout = (run, delay, ...rest) => (delay >= 1000 ? 0 : set(run, delay, ...rest));
}"""


class Size(NamedTuple):
    width: int
    height: int
    text_percent: int = 100

    def __str__(self):
        text = f"@{self.text_percent}" if self.text_percent != 100 else ""
        return f"{self.width}x{self.height}{text}"

    @property
    def has_touch(self):
        return self.width < 1200


class FittingRoom:
    """The server gives the page, its scripts and its art. The test stands in for the socket."""

    def __init__(self, screen, server, game):
        self.page = page = screen.page
        self._size = None
        self._devtools = page.context.new_cdp_session(page)
        self._socket = None
        page.add_init_script(NO_LONG_TIMERS)
        page.route_web_socket("**/socket*", self._accept)
        screen.open(server.new_game(game=game.id).created["seats"][0]["url"], begin=False)
        sources = "".join((FOLDER / name).read_text() for name in ("faults.js", "views.js"))
        self._scripts = page.evaluate_handle(f"() => {{ {sources}; return fitting; }}")
        self._call("prepare")

    def _accept(self, socket):
        self._socket = socket
        socket.on_message(lambda frame: socket.send(json.dumps({"done": json.loads(frame)["do"]})))
        socket.send(json.dumps({"done": "ping"}))

    def _call(self, name, *arguments):
        script = "(fitting, [name, values]) => fitting[name](...values)"
        return self._scripts.evaluate(script, [name, arguments])

    def show(self, html, begin=True):
        """With `begin`, the opening card is put away."""
        self._call("expectFrame")
        self._socket.send(morph("content", html))
        self._call("arrive", begin)

    def resize(self, size):
        before, self._size = self._size, size
        # Chromium looks at its media queries again only when the viewport changes too.
        if before and before != size and before[:2] == size[:2]:
            self.page.set_viewport_size({"width": size.width + 1, "height": size.height})
        if not before or before.text_percent != size.text_percent:
            standard = STANDARD_FONT_PX * size.text_percent // 100
            self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": standard}})
        if not before or before.has_touch != size.has_touch:
            self._devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": size.has_touch})
        self.page.set_viewport_size({"width": size.width, "height": size.height})

    def faults(self, with_panels=False):
        """For each view that has any, such as an open menu: a list of sentences."""
        return self._call("inspect", with_panels)

    def photograph(self, view, file):
        self._call("pose", view)
        self.page.screenshot(path=file)
        self._call("rest")
