"""Dragging and pinching the board with fingers, and how long its frames take meanwhile."""

from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Page

from benchmarks.browser_taps import slowed

ROUNDS = 3
ZOOM = 2.5
DRAG_PX = 240
PIXELS_A_SECOND = 400
BETWEEN_MS = 500

# A frame is not begun until the one before has been rastered, so these gaps include that.
_WATCH_FRAMES = """() => {
  const camera = document.querySelector("#camera");
  let [fingers, before] = [0, undefined];
  window.watched = { gaps: [], places: new Set() };
  for (const type of ["touchstart", "touchend"]) {
    addEventListener(type, ({ touches }) => (fingers = touches.length), { capture: true });
  }
  requestAnimationFrame(function onFrame(now) {
    if (before) watched.gaps.push(now - before);
    if (fingers) watched.places.add(camera.style.transform);
    before = fingers ? now : undefined;
    requestAnimationFrame(onFrame);
  });
}"""
_TAKE_FRAMES = """() => {
  const taken = [watched.gaps.splice(0), watched.places.size];
  watched.places.clear();
  return taken;
}"""
_FREE_POINT = """() => {
  const isBoard = (y) =>
    [60, 195, 330].every((x) => document.elementFromPoint(x, y).closest("#board"));
  const free = Array.from({ length: 60 }, (_, row) => row * 10).filter(isBoard);
  return { x: 195, y: free[free.length >> 1] };
}"""


@dataclass(frozen=True)
class Frames:
    """In milliseconds, from each frame to the next."""

    drag: list[float]
    pinch: list[float]


def drag_and_pinch(page: Page) -> Frames:
    """Zooms in, drags to and fro, and zooms out again."""
    devtools = page.context.new_cdp_session(page)
    page.evaluate(
        "document.querySelector('[data-ui-stage=raised] #fold-stage')?.click();"
        "document.querySelectorAll('[data-dismisses]').forEach((button) => button.click())"
    )
    page.wait_for_timeout(BETWEEN_MS)
    point = page.evaluate(_FREE_POINT)
    page.evaluate(_WATCH_FRAMES)

    def gesture(kind: str, **how: Any) -> list[float]:
        with slowed(devtools):
            devtools.send(
                f"Input.synthesize{kind}Gesture", point | how | {"gestureSourceType": "touch"}
            )
        page.wait_for_timeout(BETWEEN_MS)
        gaps, places = page.evaluate(_TAKE_FRAMES)
        if places < 3:
            raise RuntimeError(f"The {kind.lower()} gesture did not move the board.")
        return list(gaps)

    frames = Frames([], [])
    for _ in range(ROUNDS):
        frames.pinch.extend(gesture("Pinch", scaleFactor=ZOOM, relativeSpeed=PIXELS_A_SECOND // 2))
        for way in (-DRAG_PX, DRAG_PX):
            start = point["x"] - way / 2
            frames.drag.extend(gesture("Scroll", x=start, xDistance=way, speed=PIXELS_A_SECOND))
        frames.pinch.extend(
            gesture("Pinch", scaleFactor=1 / ZOOM, relativeSpeed=PIXELS_A_SECOND // 2)
        )
    return frames
