// A ring with a name on the board, where someone points.

import { follow } from "./framing.js";
import { boardToScreen, placeOnBoard } from "./geometry.js";
import { message, messageText } from "./messages.js";
import { nameNode } from "./names.js";
import { one, when } from "./page.js";
import { spot } from "./piece-paths.js";
import { foldStage } from "./stage.js";

const POINT_MS = 5000;
const TAG_PADDING = 10;
const TAG_REACH_PX = 66;
const TAG_BELOW = "translate(0 96)";
const pointers = new Map();

/** A thing's name, with that of the space that it is on. */
export function nameOf(element) {
  const { name, on } = element.dataset;
  const space = on && spot(on)?.dataset.name;
  return name && space ? messageText("thing-on-space", { thing: name, space }) : name;
}

export function placeMarker(element, { name, colour }) {
  const board = one("#board");
  const marker = one("[data-marker]", one("#marker").content).cloneNode(true);
  const [tag, text] = [one("rect", marker), one("text", marker)];
  marker.classList.add(colour);
  marker.dataset.marks = element.dataset.at;
  text.textContent = name;
  board.append(marker);

  const width = text.getComputedTextLength() + 2 * TAG_PADDING;
  tag.setAttribute("x", -width / 2);
  tag.setAttribute("width", width);
  // It is as large as the page's type, however far the board is zoomed.
  const [viewport, toBoard] = [one("#viewport"), boardToScreen().inverse()];
  const frame = viewport.getBoundingClientRect();
  const pageScale = frame.width / viewport.offsetWidth;
  const { x, y } = placeOnBoard(element);
  const onScreen = new DOMPoint(x, y).matrixTransform(boardToScreen());
  marker.setAttribute("transform", `translate(${x} ${y}) scale(${toBoard.a * pageScale})`);
  if (onScreen.y - frame.top < TAG_REACH_PX * pageScale) {
    for (const part of [tag, text]) part.setAttribute("transform", TAG_BELOW);
  }
  foldStage();
  follow(element);
  return marker;
}

when("pointed", (gesture) => {
  const element = spot(gesture.subject);
  if (!element) return;
  pointers.get(gesture.member)?.remove();
  const marker = placeMarker(element, gesture);
  pointers.set(gesture.member, marker);
  setTimeout(() => marker.remove(), POINT_MS);
  // The thing's name comes from this page, so nobody hears what only the sender may know.
  const values = { name: nameNode(gesture.name), thing: nameOf(element) };
  one("#pointed").replaceChildren(message(values.thing ? "points-at" : "points-at-board", values));
});
