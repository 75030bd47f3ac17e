"""Using a page under Selenium, with real taps and drags at points of the screen."""

import time
from dataclasses import dataclass

from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

from tests.browser.playing import BEGIN, DOUBLE_TAP_SECONDS, FOLDED_BEHIND
from tests.support.server import eventually

DRAG_STEPS = 4

_WATCH = """
window.faults = [];
window.pressTimes = [];
addEventListener("pointerdown", ({ timeStamp }) => pressTimes.push(timeStamp), { capture: true });
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""

# Panzoom draws in the frame after a change, and only then does a glide begin.
_CAMERA_RESTS = """
const done = arguments[0];
const isGliding = () => document.querySelector("#camera").getAnimations().length > 0;
requestAnimationFrame(() => requestAnimationFrame(() => done(!isGliding())));
"""


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self):
        return self.right - self.left

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


class Finger:
    def __init__(self, driver, kind):
        """`kind` is "touch" or "mouse"."""
        self.driver = driver
        self.run = driver.execute_script
        self._kind = kind
        self._lifted_at = 0.0

    def take_seats(self, room, begin=True):
        """All of them, as people do who pass one phone around. `begin` puts the opening away."""
        for seat in room.created["seats"]:
            self.driver.get(seat["url"])
            if self.sees("[data-claim]"):
                self.tap("[data-claim]")
            eventually(lambda: self.sees("#room[data-ui-live]"))
        self.run(_WATCH)
        if begin and self.sees(BEGIN):
            self.tap(BEGIN)

    def faults(self):
        return self.run("return faults")

    def sees(self, selector):
        return self.box(selector) is not None

    def box(self, selector):
        """Of the first match that is drawn."""
        found = self.run(
            "return [...document.querySelectorAll(arguments[0])]"
            ".map((element) => element.getBoundingClientRect()).filter((box) => box.width)"
            ".map((box) => [box.left, box.top, box.right, box.bottom])",
            selector,
        )
        return Box(*found[0]) if found else None

    def lands_on(self, selector, point):
        script = "return !!document.elementFromPoint(...arguments[1])?.closest(arguments[0])"
        return self.run(script, selector, point)

    def await_camera(self):
        eventually(lambda: self.driver.execute_async_script(_CAMERA_RESTS))

    def await_calm(self):
        """Until a tap would count as deliberate."""
        time.sleep(max(self._lifted_at + DOUBLE_TAP_SECONDS - time.monotonic(), 0))
        eventually(lambda: not self.sees("#room [aria-disabled=true]"))

    def tap(self, selector):
        """Opens the strip's menu or the dock's first, if it is folded away there."""
        eventually(lambda: self.run("return !!document.querySelector(arguments[0])", selector))
        if toggle := self.run(f"return ({FOLDED_BEHIND})(arguments[0])", selector):
            self.tap(toggle)
        eventually(lambda: self.sees(selector))
        self.await_calm()
        eventually(lambda: self.lands_on(selector, self.box(selector).middle))
        self.tap_at(self.box(selector).middle)

    def tap_at(self, point):
        self._stroke([point])

    def double_tap_at(self, point):
        """Returns the seconds between the two presses, which a busy driver may stretch."""
        self.run("pressTimes.length = 0")
        self._stroke([point], times=2)
        eventually(lambda: self.run("return pressTimes.length") == 2)
        first, second = self.run("return pressTimes")
        return (second - first) / 1000

    def drag(self, start, dx, dy):
        shares = [step / DRAG_STEPS for step in range(DRAG_STEPS + 1)]
        self._stroke([(start[0] + dx * share, start[1] + dy * share) for share in shares])
        self.await_camera()

    def _stroke(self, points, times=1):
        pointer = PointerInput(self._kind, self._kind)
        actions = ActionBuilder(self.driver, mouse=pointer, duration=0)
        first, *others = [(round(x), round(y)) for x, y in points]
        for _ in range(times):
            actions.pointer_action.move_to_location(*first).pointer_down()
            for point in others:
                actions.pointer_action.move_to_location(*point)
            actions.pointer_action.pointer_up()
        actions.perform()
        self._lifted_at = time.monotonic()
