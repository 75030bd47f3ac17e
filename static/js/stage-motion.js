// What the stage acts out: a card that is turned up, and a fight's totals adding up.

import { formatNumber } from "./messages.js";
import { all, emit, one } from "./page.js";

const FLIP_MS = 450;
const ADDEND_MS = 260;
const BLOW_MS = 420;

/** Keeps the stage back, so that a walk is seen first. */
export function holdStage(duration) {
  one("#stage").animate([{ visibility: "hidden", opacity: 0, translate: "0 24px" }, {}], {
    delay: duration,
    duration: 200,
    fill: "backwards",
  });
}

/** Returns how long it takes. */
export function turnUp(card, delay) {
  card.animate([{ opacity: 0, transform: "scale(0.6) rotateY(90deg)" }, {}], {
    duration: FLIP_MS,
    delay,
    fill: "backwards",
  });
  return FLIP_MS;
}

function pop(element, delay) {
  element.animate([{}, { scale: 1.25 }, {}], { duration: ADDEND_MS, delay });
}

function countUp(side, start, later) {
  const total = one("[data-total]", side);
  const addends = all("[data-adds]", side);
  let sum = 0;
  total.dataset.uiSum = "";
  addends.forEach((addend, index) => {
    sum += Number(addend.dataset.adds);
    const [shown, time] = [formatNumber(sum), start + index * ADDEND_MS];
    later(time, () => total.setAttribute("data-ui-sum", shown));
    pop(addend, time);
  });
  return addends.length * ADDEND_MS;
}

function strike(sides, start, later) {
  for (const [index, side] of sides.entries()) {
    const lunge = { translate: index ? "-22%" : "22%", offset: 0.35 };
    one("[data-figure]", side).animate([lunge], { duration: BLOW_MS, delay: start });
  }
  later(start, () => emit("blow"));
}

export function showTotals() {
  for (const total of all("[data-ui-sum]")) delete total.dataset.uiSum;
}

/** From when the dice lie still. Returns how long it takes. */
export function addUp(scene, start, later) {
  const sides = all("[data-side]", scene);
  const counting = Math.max(0, ...sides.map((side) => countUp(side, start, later)));
  later(start + counting, showTotals);
  const verdict = one("[data-verdict]", scene);
  if (!verdict) return counting;
  strike(sides, start + counting, later);
  verdict.animate([{ opacity: 0, scale: 2 }, {}], {
    duration: BLOW_MS,
    delay: start + counting,
    fill: "backwards",
  });
  return counting + BLOW_MS;
}
