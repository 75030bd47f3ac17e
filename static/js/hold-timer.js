// Asks the server to hold a pause's countdown while this player looks through their choices.

import { ask, isLive } from "./connection.js";
import { allOf, one } from "./page.js";

// Each request holds the countdown for twice this long.
const RENEW_MS = 1500;
// Someone who has walked away from an open menu must not hold up every pause.
const ABSENT_AFTER_MS = 60000;
const CHOOSING = [
  "#prompt [data-menu][open]:not([data-unfolded])",
  "#listing-dialog[open]",
  "#preview > *",
  "[open] [data-hand]",
];

let touchedAt = -Infinity;
let renewal;

function hold() {
  clearTimeout(renewal);
  const isHere = !document.hidden && performance.now() - touchedAt < ABSENT_AFTER_MS;
  if (!isHere || !allOf(...CHOOSING).length) return;
  if (isLive() && one("[data-pause]") && one("[data-your-turn]")) ask({ do: "hold" });
  renewal = setTimeout(hold, RENEW_MS);
}

for (const type of ["click", "keyup"]) {
  document.addEventListener(type, () => {
    touchedAt = performance.now();
    // Once the menu has opened.
    setTimeout(hold);
  });
}
