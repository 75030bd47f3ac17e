// Panning and pinching the board, and keeping the action in view while zoomed in.

import { all, emit, onClick, one, prefersReducedMotion, when } from "./page.js";

const DRAG_PX = 8;
const EDGE_PX = 70;
let camera;
/**
 * Until the opening zoom is drawn, a move of the camera would be worked out for the wrong scale.
 */
let isReady = false;
let pressedAt;

when("painted", () => {
  const element = one("#camera");
  // A shared screen loads no Panzoom, and always shows the whole board.
  if (!element || camera || !window.Panzoom) return;
  camera = Panzoom(element, {
    minScale: 1,
    maxScale: 4,
    contain: "outside",
    cursor: "",
    step: 0.5,
  });
  element.parentElement.addEventListener("wheel", camera.zoomWithWheel);
  element.addEventListener("panzoomstart", ({ detail }) => {
    pressedAt = detail.originalEvent;
  });
  // A tap stops a glide. A drag ends where the finger left, which may not be drawn yet.
  element.addEventListener("panzoomend", ({ detail }) =>
    isTap(detail.originalEvent) ? shift(0, 0) : settle(),
  );
  // Panzoom sets its starting place in a timer, and draws in the frame after a change.
  setTimeout(() => {
    const closest =
      getComputedStyle(element).getPropertyValue("--closest") || element.dataset.closest;
    camera.zoom(Math.max(closest / boardToScreen().a, 1));
    requestAnimationFrame(beginFollowing);
  });
});

function beginFollowing() {
  isReady = true;
  followFocus(false);
  const resizing = new ResizeObserver(settle);
  for (const part of all("#viewport, #tray")) resizing.observe(part);
}

onClick("[data-zooms]", (button) => {
  const options = { animate: !prefersReducedMotion() };
  if (button.dataset.zooms === "in") camera.zoomIn(options);
  else camera.zoomOut(options);
});

function isTap(lifted) {
  const pressed = pressedAt ?? lifted;
  return Math.hypot(lifted.clientX - pressed.clientX, lifted.clientY - pressed.clientY) < DRAG_PX;
}

onClick("#board", (_, event) => {
  const tapped = isTap(event);
  pressedAt = undefined;
  if (tapped) emit("tap", event);
});

export function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * From the board's units to the screen. WebKit's getScreenCTM() would leave out the camera's zoom.
 */
export function boardToScreen() {
  const board = one("#board");
  const box = board.getBoundingClientRect();
  const view = board.viewBox.baseVal;
  const centre = centreOf(board);
  // The viewBox is fitted into the middle of the box.
  return new DOMMatrix()
    .translate(centre.x, centre.y)
    .scale(Math.min(box.width / view.width, box.height / view.height))
    .translate(-view.x - view.width / 2, -view.y - view.height / 2);
}

/** The part of the viewport above what the tray shows. */
function clearFrame() {
  const frame = one("#viewport").getBoundingClientRect();
  const covers = (box) => box.height && box.bottom > frame.top && box.right > frame.left;
  const shown = all("#tray > *")
    .map((part) => part.getBoundingClientRect())
    .filter(covers);
  const bottom = Math.min(frame.bottom, ...shown.map((box) => box.top));
  return new DOMRect(
    frame.left,
    frame.top,
    frame.width,
    Math.max(bottom - frame.top, frame.height / 2),
  );
}

/** Where the camera is on screen, which lags its goal while it glides. */
const placeNow = () => new DOMMatrix(getComputedStyle(one("#camera")).transform);

/** How far to shift along one axis so that the board fills the frame, or else is centred in it. */
function bounded(wanted, boardStart, boardEnd, frameStart, frameEnd) {
  const [least, most] = [frameEnd - boardEnd, frameStart - boardStart];
  return least > most ? (least + most) / 2 : Math.min(Math.max(wanted, least), most);
}

function shift(dx, dy, animate = !prefersReducedMotion()) {
  const frame = clearFrame();
  const { x, y, width, height } = one("#board").viewBox.baseVal;
  const toScreen = boardToScreen();
  const start = new DOMPoint(x, y).matrixTransform(toScreen);
  const end = new DOMPoint(x + width, y + height).matrixTransform(toScreen);
  const { a: scale, e, f } = placeNow();
  camera.pan(
    (e + bounded(dx, start.x, end.x, frame.left, frame.right)) / scale,
    (f + bounded(dy, start.y, end.y, frame.top, frame.bottom)) / scale,
    { animate, duration: 400 },
  );
}

/**
 * Pans so that no gap shows beside the board. A glide keeps its goal, since a second tap may
 * follow.
 */
function settle() {
  if (camera.getScale() === 1) return;
  const goal = camera.getPan();
  const { a: scale, e, f } = placeNow();
  shift(goal.x * scale - e, goal.y * scale - f);
}

export function follow(element, animate) {
  if (!isReady || !element) return;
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
