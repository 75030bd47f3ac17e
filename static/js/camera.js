// Panning and pinching the board, and keeping the action in view while zoomed in.

import { announce, one, onClick, prefersStillness, when } from "./page.js";

const DRAG_PX = 8;
const EDGE_PX = 70;
const TRAY_PX = 52;
let camera;
let pressedAt;

when("painted", () => {
  const element = one("#camera");
  // A shared screen loads no Panzoom, and always shows the whole board.
  if (!element || camera || !window.Panzoom) return;
  camera = Panzoom(element, { minScale: 1, maxScale: 4, contain: "outside", cursor: "", step: 0.5 });
  element.parentElement.addEventListener("wheel", camera.zoomWithWheel);
  element.addEventListener("panzoomstart", ({ detail }) => {
    pressedAt = detail.originalEvent;
  });
  element.addEventListener("panzoomend", () => shift(0, 0));
  // Panzoom sets its starting place in a timer, and draws in the frame after a change.
  setTimeout(() => {
    const closest = getComputedStyle(element).getPropertyValue("--closest") || element.dataset.closest;
    camera.zoom(Math.max(closest / one("#board").getScreenCTM().a, 1));
    requestAnimationFrame(() => followFocus(false));
  });
});

window.addEventListener("resize", () => camera?.pan(0, 0, { relative: true }));

onClick("[data-zooms]", (button) => {
  const options = { animate: !prefersStillness() };
  if (button.dataset.zooms === "in") camera.zoomIn(options);
  else camera.zoomOut(options);
});

onClick("#board", (_, event) => {
  const pressed = pressedAt ?? event;
  pressedAt = undefined;
  const moved = Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY);
  if (moved < DRAG_PX) announce("tap", event);
});

export function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** The part of the viewport that nothing lies over. */
function clearFrame() {
  const frame = one("#viewport").getBoundingClientRect();
  const top = Math.max(frame.top, one("#lesson").getBoundingClientRect().bottom);
  const bottom = frame.bottom - TRAY_PX;
  return new DOMRect(frame.left, top, frame.width, bottom - top);
}

/** How far to shift along one axis so that the board fills the frame, or else is centred in it. */
function bounded(wanted, boardStart, boardEnd, frameStart, frameEnd) {
  const [least, most] = [frameEnd - boardEnd, frameStart - boardStart];
  return least > most ? (least + most) / 2 : Math.min(Math.max(wanted, least), most);
}

function shift(dx, dy, animate = !prefersStillness()) {
  const frame = clearFrame();
  const { x, y, width, height } = one("#board").viewBox.baseVal;
  const toScreen = one("#board").getScreenCTM();
  const start = new DOMPoint(x, y).matrixTransform(toScreen);
  const end = new DOMPoint(x + width, y + height).matrixTransform(toScreen);
  // Measured from where the camera is on screen, which lags its goal while it glides.
  const { a: scale, e, f } = new DOMMatrix(getComputedStyle(one("#camera")).transform);
  camera.pan(
    (e + bounded(dx, start.x, end.x, frame.left, frame.right)) / scale,
    (f + bounded(dy, start.y, end.y, frame.top, frame.bottom)) / scale,
    { animate, duration: 400 },
  );
}

export function follow(element, animate) {
  if (!camera || !element) return;
  const frame = clearFrame();
  const target = centreOf(element);
  const [dx, dy] = [frame.x + frame.width / 2 - target.x, frame.y + frame.height / 2 - target.y];
  if (Math.abs(dx) < frame.width / 2 - EDGE_PX && Math.abs(dy) < frame.height / 2 - EDGE_PX) return;
  shift(dx, dy, animate);
}

/** Turns to the space that the game marks as the centre of attention, if it marks one. */
export function followFocus(animate) {
  const spot = one("#board [data-focus]")?.dataset.focus;
  if (spot) follow(one(`#board [data-at="${spot}"]`), animate);
}
