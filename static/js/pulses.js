// What pulses on the board repaints it at every frame, which a drag or a tap cannot afford. So it
// rests under a finger, and for a moment after.

import { one } from "./page.js";

const REST_MS = 600;

let resting = [];
let waking;

function rest({ pointerType }) {
  if (pointerType === "mouse") return;
  clearTimeout(waking);
  const animations = one("#board")?.getAnimations({ subtree: true }) ?? [];
  resting = animations.filter(({ effect }) => effect.getTiming().direction === "alternate");
  for (const pulse of resting) pulse.pause();
}

function wake() {
  // One that its style has ended meanwhile must stay ended.
  for (const pulse of resting.splice(0)) {
    if (pulse.playState === "paused") pulse.play();
  }
}

function wakeSoon() {
  clearTimeout(waking);
  waking = setTimeout(wake, REST_MS);
}

window.addEventListener("pointerdown", rest, { capture: true });
window.addEventListener("pointerup", wakeSoon, { capture: true });
window.addEventListener("pointercancel", wakeSoon, { capture: true });
