// Panning and pinching the board, and keeping the action in view while zoomed in.

import { announce, one, onClick, prefersStillness, when } from "./page.js";

const DRAG_PX = 8;
const EDGE_PX = 40;
let camera;
let pressedAt;

when("painted", () => {
  const element = one("#camera");
  if (!element || camera) return;
  camera = Panzoom(element, { minScale: 1, maxScale: 4, contain: "outside", cursor: "", step: 0.5 });
  element.parentElement.addEventListener("wheel", camera.zoomWithWheel);
  element.addEventListener("panzoomstart", ({ detail }) => {
    pressedAt = detail.originalEvent;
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

export function follow(element) {
  if (!camera || !element) return;
  const frame = one("#viewport").getBoundingClientRect();
  const middle = centreOf(one("#viewport"));
  const target = centreOf(element);
  const [dx, dy] = [middle.x - target.x, middle.y - target.y];
  if (Math.abs(dx) < frame.width / 2 - EDGE_PX && Math.abs(dy) < frame.height / 2 - EDGE_PX) return;
  const scale = camera.getScale();
  camera.pan(dx / scale, dy / scale, { relative: true, animate: !prefersStillness(), duration: 400 });
}
