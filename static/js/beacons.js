// Signs that a zoomed board goes on: the overview's small map, shadows along the edges, and a
// beacon for each piece that matters and is out of view.

import { goal, hasCamera, lookAt } from "./camera.js";
import { decidingPlaces, hasOverview, isZoomedOut } from "./framing.js";
import {
  clearFrame,
  holds,
  middle,
  openFrame,
  placeOnBoard,
  shrunk,
  transformed,
  wholeBoard,
} from "./geometry.js";
import { afterNextFrame, all, emit, onClick, one, when } from "./page.js";
import { spot } from "./piece-paths.js";

const REACH_PX = 22;
const SLACK_PX = 12;
// What a beacon would hide, or take the taps of.
const CONTROLS = "#company, #overview, [data-zooms], #headlines > *, #tray > *, #fold-stage";

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

function drawOverview(frame, board) {
  const button = one("#overview");
  button.hidden = !hasOverview();
  button.setAttribute("aria-pressed", isZoomedOut());
  const [x, y] = [(frame.x - board.x) / board.width, (frame.y - board.y) / board.height];
  const size = [frame.width / board.width, frame.height / board.height];
  one("#in-view").style.transform = `translate(${100 * x}%, ${100 * y}%) scale(${size})`;
}

function edgesBeyond(frame, board) {
  const overhangs = {
    left: frame.left - board.left,
    right: board.right - frame.right,
    top: frame.top - board.top,
  };
  return Object.keys(overhangs).filter((edge) => overhangs[edge] > SLACK_PX);
}

function beaconFor(piece, place, at, frame) {
  const beacon = one("#beacon").content.firstElementChild.cloneNode(true);
  const style = getComputedStyle(piece);
  const colour = style.getPropertyValue("--seat") || style.getPropertyValue("--tone");
  if (colour) beacon.style.setProperty("--colour", colour);
  beacon.style.setProperty("--bearing", `${Math.atan2(place.y - at.y, place.x - at.x)}rad`);
  beacon.style.left = `${at.x - frame.left}px`;
  beacon.style.top = `${at.y - frame.top}px`;
  beacon.dataset.leadsTo = piece.dataset.at;
  one("use", beacon).setAttribute("href", piece.dataset.beacon);
  return beacon;
}

const squareAround = ({ x, y }) => shrunk(new DOMRect(x, y, 0, 0), -REACH_PX);

/** The nearest free place along the same edge, toward its middle. */
function slidClear(at, rim, taken) {
  const axis = at.x === rim.left || at.x === rim.right ? "y" : "x";
  const step = Math.sign(middle(rim)[axis] - at[axis] || 1) * SLACK_PX;
  for (let place = at; holds(rim, place); place = { ...place, [axis]: place[axis] + step }) {
    if (!taken.some((box) => holds(shrunk(box, -REACH_PX), place))) return place;
  }
  return undefined;
}

function* beacons(frame, toScreen) {
  const rim = shrunk(clearFrame(), REACH_PX);
  const controls = all(CONTROLS).map((control) => control.getBoundingClientRect());
  const chosen = all("[data-mark][data-ui-chosen]").map(placeOnBoard);
  const choices = [...decidingPlaces(), ...chosen].map((place) => place.matrixTransform(toScreen));
  const taken = [...controls.filter((box) => box.width), ...choices.map(squareAround)];
  for (const piece of all("#board [data-beacon]")) {
    const place = placeOnBoard(piece).matrixTransform(toScreen);
    if (holds(frame, place)) continue;
    const at = { x: clamp(place.x, rim.left, rim.right), y: clamp(place.y, rim.top, rim.bottom) };
    const free = slidClear(at, rim, taken);
    if (!free) continue;
    taken.push(squareAround(free));
    yield beaconFor(piece, place, free, frame);
  }
}

let isDragged = false;

function draw() {
  if (!hasCamera()) return;
  const [frame, toScreen] = [openFrame(), goal()];
  const board = transformed(wholeBoard(), toScreen);
  drawOverview(frame, board);
  one("#beacons").dataset.beyond = edgesBeyond(frame, board).join(" ");
  one("#beacons").replaceChildren(...(isDragged ? [] : beacons(frame, toScreen)));
}

const drawSoon = afterNextFrame(draw);

for (const name of ["acted", "staged", "framed"]) when(name, drawSoon);
for (const name of ["camera-moved", "moved-by-hand"]) {
  when(name, (camera) => {
    isDragged = Boolean(camera.isDragged);
    drawSoon();
  });
}
when("camera-ready", () => new ResizeObserver(drawSoon).observe(one("#overlay")));

onClick("[data-leads-to]", ({ dataset }) => {
  lookAt(placeOnBoard(spot(dataset.leadsTo)));
  emit("moved-by-hand", { zoomed: false });
});
