// Marks each `data-scrolls` that has more below its edge, so that the styles can say so.

import { all, when } from "./page.js";

// The sign's own height, so that it is not shown only to make room for itself.
const SIGN_PX = 18;
const SLACK_PX = 4;
// Measuring what is folded away would lay it out.
const SCROLLING = "[data-scrolls]:not(details:not([open]) *)";

const resizing = new ResizeObserver(markSoon);
const observed = new WeakSet();
let isDue = false;

function hasMore(box) {
  const sign = box.hasAttribute("data-ui-more") ? SIGN_PX : 0;
  return box.scrollHeight - box.scrollTop - box.clientHeight - sign > SLACK_PX;
}

function observe(part) {
  if (!observed.has(part)) resizing.observe(part);
  observed.add(part);
}

function mark() {
  isDue = false;
  const measured = all(SCROLLING).map((box) => [box, hasMore(box)]);
  for (const [box, more] of measured) {
    box.toggleAttribute("data-ui-more", more);
    for (const part of [box, ...box.children]) observe(part);
  }
}

function markSoon() {
  if (!isDue) requestAnimationFrame(mark);
  isDue = true;
}

for (const name of ["painted", "reply", "laid-out"]) when(name, markSoon);
for (const type of ["scroll", "click", "toggle", "load"]) {
  document.addEventListener(type, markSoon, { capture: true });
}
document.fonts.addEventListener("loadingdone", markSoon);
