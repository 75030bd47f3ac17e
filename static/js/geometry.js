// Where things are: on the screen, in pixels, and on the board, in its own units.

import { allOf, one } from "./page.js";

const LEAST_FRAME_PX = 40;

const boxOf = (selector) => one(selector).getBoundingClientRect();

export const middle = ({ x, y, width, height }) => new DOMPoint(x + width / 2, y + height / 2);

export const centreOf = (element) => middle(element.getBoundingClientRect());

export const between = (left, top, right, bottom) =>
  new DOMRect(left, top, right - left, bottom - top);

export const shrunk = (box, margin) =>
  between(box.left + margin, box.top + margin, box.right - margin, box.bottom - margin);

export const holds = (box, { x, y }) =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

export function around(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return between(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
}

export function transformed(box, matrix) {
  const corners = [new DOMPoint(box.left, box.top), new DOMPoint(box.right, box.bottom)];
  return around(corners.map((corner) => corner.matrixTransform(matrix)));
}

/** The scale at which one box just fits into another. */
export const fit = (inner, outer) =>
  Math.min(outer.width / inner.width, outer.height / inner.height);

export function wholeBoard() {
  const { x, y, width, height } = one("#board").viewBox.baseVal;
  return new DOMRect(x, y, width, height);
}

/** The board when it is fitted into the middle of this box, as an SVG's viewBox is. */
export function fittedInto(box) {
  const [from, to] = [middle(wholeBoard()), middle(box)];
  return new DOMMatrix()
    .translate(to.x, to.y)
    .scale(fit(wholeBoard(), box))
    .translate(-from.x, -from.y);
}

/** As it is drawn just now. WebKit's getScreenCTM() would leave out the camera's zoom. */
export const boardToScreen = () => fittedInto(boxOf("#board"));

/** In the board's units. For a piece that is under way, where it will arrive. */
export function placeOnBoard(element) {
  if (element.dataset.centre) return new DOMPoint(...element.dataset.centre.split(" "));
  if (element.transform.baseVal.numberOfItems && element.matches("[data-on], [data-mark]")) {
    const { e, f } = element.transform.baseVal.getItem(0).matrix;
    return new DOMPoint(e, f);
  }
  return centreOf(element).matrixTransform(boardToScreen().inverse());
}

export const viewport = () => boxOf("#viewport");

/** All that the strip, the dock and the side leave, with what floats on it. */
export const openFrame = () => boxOf("#overlay");

/** The part of the viewport that the strip, the dock, the headlines and the tray leave clear. */
export function clearFrame() {
  const [usual, free] = [viewport(), openFrame()];
  const board = transformed(wholeBoard(), fittedInto(usual));
  const shown = (...selectors) =>
    allOf(...selectors)
      .map((part) => part.getBoundingClientRect())
      .filter((box) => box.height && box.right > board.left && box.left < board.right);
  const above = shown("#headlines > *", "#company", "#overview", "[data-zooms]");
  const top = Math.max(usual.top, free.top, ...above.map((box) => box.bottom));
  const below = shown("#tray > *", "#notes [data-note]", "[data-ui-stage=folded] #fold-stage");
  const bottom = Math.min(usual.bottom, free.bottom, ...below.map((box) => box.top));
  // With so little left, it is better to look past what floats there.
  if (bottom - top < LEAST_FRAME_PX) return between(usual.left, free.top, usual.right, free.bottom);
  return between(usual.left, top, usual.right, bottom);
}
