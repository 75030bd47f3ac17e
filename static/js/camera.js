// Panning and zooming the board, by hand or to a given view. framing.js decides what to look at.
// A scale is in pixels to a board unit.

import {
  clearFrame,
  fit,
  fittedInto,
  middle,
  openFrame,
  transformed,
  viewport,
  wholeBoard,
} from "./geometry.js";
import { emit, onClick, one, prefersReducedMotion, when } from "./page.js";

const DRAG_PX = 8;
const GLIDE_MS = 400;
const MOST_ZOOM = 6;
const ZOOM_STEP = 1.6;

let panzoom;
let isReady = false;
let pressed;
let isHeld = false;

when("painted", () => {
  const element = one("#camera");
  // A shared screen loads no Panzoom, and always shows the whole board.
  if (!element || panzoom || !window.Panzoom) return;
  panzoom = Panzoom(element, {
    minScale: 1,
    maxScale: MOST_ZOOM,
    overflow: "visible",
    cursor: "",
    step: 0.5,
  });
  element.addEventListener("wheel", (event) => {
    panzoom.zoomWithWheel(event);
    settle(false);
    emit("moved-by-hand", { zoomed: true });
  });
  element.addEventListener("panzoomstart", ({ detail }) => {
    isHeld = true;
    pressed = { event: detail.originalEvent, zoom: detail.scale };
  });
  element.addEventListener("panzoomend", ({ detail }) => {
    isHeld = false;
    element.removeAttribute("data-ui-dragged");
    if (!hasMoved(detail)) {
      emit("camera-moved", { isDragged: false });
      return;
    }
    settle();
    emit("moved-by-hand", { zoomed: detail.scale !== pressed.zoom });
  });
  element.addEventListener("panzoomchange", ({ detail }) => {
    if (isHeld && hasMoved(detail)) element.toggleAttribute("data-ui-dragged", true);
    emit("camera-moved", { isDragged: isHeld });
  });
  // Panzoom sets its starting place in a timer.
  setTimeout(() => {
    isReady = true;
    emit("camera-ready");
  });
});

export const hasCamera = () => isReady && leastScale() > 0;

function isTap(lifted) {
  const { clientX, clientY } = pressed?.event ?? lifted;
  return Math.hypot(lifted.clientX - clientX, lifted.clientY - clientY) < DRAG_PX;
}

/** A finger that taps may still slip a little. */
const hasMoved = ({ originalEvent, scale }) =>
  scale !== pressed.zoom || Boolean(originalEvent && !isTap(originalEvent));

onClick("#board", (_, event) => {
  if (!event.detail || isTap(event)) emit("tap", event);
});

onClick("[data-zooms]", (button) => {
  const factor = button.dataset.zooms === "in" ? ZOOM_STEP : 1 / ZOOM_STEP;
  lookAt(pointInMiddle(), Math.max(scale() * factor, leastScale()));
  emit("moved-by-hand", { zoomed: true });
});

/** At which the whole board is in view. */
export const leastScale = () => fit(wholeBoard(), viewport());

export const scale = () => leastScale() * panzoom.getScale();

/** From the board to the screen, once the camera has arrived. */
export function goal() {
  const [centre, pan] = [middle(viewport()), panzoom.getPan()];
  return new DOMMatrix()
    .translate(centre.x, centre.y)
    .scale(panzoom.getScale())
    .translate(pan.x - centre.x, pan.y - centre.y)
    .multiply(fittedInto(viewport()));
}

const pointInMiddle = () => middle(clearFrame()).matrixTransform(goal().inverse());

/** The shift along one axis after which the board fills the frame or, if smaller, lies in it. */
function bounded(wanted, boardStart, boardEnd, frameStart, frameEnd) {
  const limits = [frameEnd - boardEnd, frameStart - boardStart];
  return Math.min(Math.max(wanted, Math.min(...limits)), Math.max(...limits));
}

export function shift(dx, dy, animate = !prefersReducedMotion(), frame = clearFrame()) {
  const board = transformed(wholeBoard(), goal());
  const [pan, zoom] = [panzoom.getPan(), panzoom.getScale()];
  panzoom.pan(
    pan.x + bounded(dx, board.left, board.right, frame.left, frame.right) / zoom,
    pan.y + bounded(dy, board.top, board.bottom, frame.top, frame.bottom) / zoom,
    { animate, duration: GLIDE_MS },
  );
}

export const settle = (animate) => shift(0, 0, animate);

function zoomTo(wanted, animate) {
  panzoom.setOptions({ minScale: Math.min(wanted / leastScale(), 1) });
  panzoom.zoom(wanted / leastScale(), { animate, duration: GLIDE_MS });
}

export function lookAt(point, wanted = scale(), animate = !prefersReducedMotion()) {
  zoomTo(wanted, animate);
  const [from, to] = [point.matrixTransform(goal()), middle(clearFrame())];
  shift(to.x - from.x, to.y - from.y, animate, openFrame());
}

export function showWholeBoard(animate = !prefersReducedMotion()) {
  zoomTo(leastScale(), animate);
  panzoom.pan(0, 0, { animate, duration: GLIDE_MS });
}
