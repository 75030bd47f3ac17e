// What is acted out off the board: dice, a card that is turned up, and a fight's totals adding up.

import { formatNumber } from "./messages.js";
import { all, emit, one, prefersReducedMotion, when } from "./page.js";
import { isRaised } from "./stage.js";
import { flyTo, takeThrownDie } from "./thrown-dice.js";

export const TUMBLE_MS = 600;
const SHOWCASE_MS = 1700;
const MS_PER_LETTER = 22;
const FLIP_MS = 450;
const ADDEND_MS = 260;
const BLOW_MS = 420;
// Dice that are in the air wait this long for what is told before the roll.
const HOVER_MS = 1300;

// As shares of a tumble.
const TOUCHES_AT = 0.6;
const FADE = 0.05;
const TOUCHING_DOWN = "translate(8px, 4px) rotate(40deg)";
const BOUNCE = [
  { transform: TOUCHING_DOWN, opacity: 1, offset: TOUCHES_AT },
  { transform: "translate(2px, -10px) rotate(-10deg)", offset: 0.8 },
  { transform: "none" },
];

/** Keeps the stage back, so that a walk is seen first. */
export function holdStage(duration) {
  one("#stage").animate([{ visibility: "hidden", opacity: 0, translate: "0 24px" }, {}], {
    delay: duration,
    duration: 200,
    fill: "backwards",
  });
}

let dockHeight = 0;

document.addEventListener("htmx:ws:before:message:incoming", () => {
  dockHeight = one("#table[data-ui-stage=raised] #prompt")?.offsetHeight ?? 0;
});

// The dock has an attribute of its own, or the style for all its children would restyle the table.
function markSuspense(isOn) {
  one("#table").toggleAttribute("data-ui-suspense", isOn);
  one("#prompt")?.toggleAttribute("data-ui-blank", isOn);
}

/** The dock does not shrink meanwhile, or the stage would drop as the dice fall. */
export function beginSuspense() {
  markSuspense(true);
  one("#prompt")?.style.setProperty("min-height", `${dockHeight}px`);
}

export const endSuspense = () => markSuspense(false);

const releaseDock = () => one("#prompt")?.style.removeProperty("min-height");
when("staged", () => isRaised() || releaseDock());
when("told", releaseDock);
window.addEventListener("resize", releaseDock);

/** This and the other motions return how long they take. */
export function tumble({ dice: ids }, delay) {
  const dice = ids.flatMap((id) => document.getElementById(id) ?? []);
  for (const [index, die] of dice.entries()) {
    const timing = { duration: TUMBLE_MS - index * 50, delay, easing: "ease-out" };
    const spin = index % 2 ? 540 : -450;
    const blank = delay > HOVER_MS ? undefined : takeThrownDie();
    const fall = blank
      ? [
          { transform: TOUCHING_DOWN, opacity: 0 },
          { transform: TOUCHING_DOWN, opacity: 0, offset: TOUCHES_AT - FADE },
        ]
      : [{ transform: `translate(50px, -90px) rotate(${spin}deg)`, opacity: 0 }];
    const motion = die.animate([...fall, ...BOUNCE], { ...timing, fill: "backwards" });
    if (blank) flyTo(blank, die, motion, TOUCHES_AT);
  }
  return TUMBLE_MS;
}

function turnUp(card, delay) {
  card.animate([{ opacity: 0, transform: "scale(0.6) rotateY(90deg)" }, {}], {
    duration: FLIP_MS,
    delay,
    fill: "backwards",
  });
  return FLIP_MS;
}

/** The same card on the raised stage, where it is turned up instead of being shown twice. */
const stagedCard = (card) => isRaised() && one(`#scene [data-card="${card.dataset.card}"]`);

export function showcase(template, delay) {
  const card = template.content.firstElementChild.cloneNode(true);
  const staged = stagedCard(card);
  if (staged) return prefersReducedMotion() ? 0 : turnUp(staged, delay);
  one("#showcase").append(card);
  const folded = {
    visibility: "visible",
    opacity: 0,
    transform: prefersReducedMotion() ? "none" : "scale(0.4) rotateY(90deg)",
  };
  const shown = { visibility: "visible", opacity: 1, transform: "none" };
  const frames = [
    folded,
    { ...shown, offset: 0.12 },
    { ...shown, offset: 0.9 },
    { ...shown, opacity: 0 },
  ];
  const duration = Math.max(SHOWCASE_MS, card.textContent.length * MS_PER_LETTER);
  card.animate(frames, { duration, delay }).onfinish = () => card.remove();
  return duration;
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

/** From when the dice lie still. */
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
