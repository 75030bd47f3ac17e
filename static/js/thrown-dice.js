// Dice with no face, which tumble over the button from the tap until the server has rolled.
// Each then flies to where a real die touches down, and that one bounces on.

import { centreOf } from "./geometry.js";
import { afterNextFrame, one, prefersReducedMotion } from "./page.js";

const MOST = 5;
const SIZE_PX = 44;
const APART_PX = 52;
const HEIGHT_PX = 62;
const RISE_MS = 160;
const TURN_MS = 420;
const DROP_MS = 300;

let inTheAir = [];
let thrownFor;

function throwOne(from, x, index) {
  const die = Object.assign(document.createElement("span"), { className: "die thrown" });
  die.dataset.thrown = "";
  Object.assign(die.style, { left: `${x}px`, top: `${from.y - HEIGHT_PX}px` });
  document.body.append(die);
  const rise = { translate: `${from.x - x}px ${HEIGHT_PX}px`, scale: 0.5, offset: 0 };
  die.animate([rise], { duration: RISE_MS, easing: "ease-out" });
  const turn = index % 2 ? 1 : -1;
  const hop = (degrees, height) => `translateY(${-height}px) rotate(${turn * degrees}deg)`;
  die.animate(
    { transform: [hop(0, 0), hop(90, 12), hop(180, 16), hop(270, 12), hop(360, 0)] },
    { duration: TURN_MS + index * 40, iterations: Infinity },
  );
  return die;
}

export function throwDice(count, button, offer) {
  if (prefersReducedMotion()) return;
  const [from, shown] = [centreOf(button), Math.min(count, MOST)];
  const half = (shown * APART_PX) / 2;
  const left = Math.min(Math.max(from.x, half), innerWidth - half) - half + APART_PX / 2;
  dropThrownDice();
  inTheAir = Array.from({ length: shown }, (_, i) => throwOne(from, left + i * APART_PX, i));
  thrownFor = offer;
}

/** While the offer stands, a roll is somebody else's. */
export function takeThrownDie() {
  return inTheAir.length && !one(`#table [value="${thrownFor}"]`) ? inTheAir.shift() : undefined;
}

/** Meanwhile the real die waits, unseen, where it will touch down. */
function fly(blank, die, motion, share) {
  const { progress } = motion.effect.getComputedTiming();
  if (progress === null || progress >= share) return blank.remove();
  const [to, { background, color }] = [centreOf(die), getComputedStyle(die)];
  const way = [to.x - parseFloat(blank.style.left), to.y - parseFloat(blank.style.top)];
  const there = { translate: `${way[0]}px ${way[1]}px`, scale: die.offsetWidth / SIZE_PX };
  const { translate, scale } = getComputedStyle(blank);
  const frames = [
    { translate, scale, offset: 0 },
    { translate, scale, offset: progress },
    { ...there, opacity: 1, offset: share },
    { ...there, opacity: 0, offset: share },
    { ...there, opacity: 0 },
  ];
  Object.assign(blank.style, { background, color });
  const flight = blank.animate(frames, { ...motion.effect.getTiming(), fill: "both" });
  flight.currentTime = motion.currentTime;
}

/** It arrives at this share of the real die's motion, and goes at once if that is cut short. */
export function flyTo(blank, die, motion, share) {
  motion.onfinish = motion.oncancel = () => blank.remove();
  const setOff = afterNextFrame(() => fly(blank, die, motion, share));
  setTimeout(setOff, motion.effect.getTiming().delay);
}

/** Those that no roll has taken. */
export function dropThrownDice() {
  for (const die of inTheAir.splice(0)) {
    const fading = die.animate(
      { opacity: 0, scale: 0.5 },
      { duration: DROP_MS, easing: "ease-in", fill: "forwards" },
    );
    fading.onfinish = () => die.remove();
  }
}
