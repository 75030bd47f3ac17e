// A pause does not run out on someone who is looking through their choices.

import { ask, isLive } from "./connection.js";
import { one } from "./page.js";

// The server holds the clock for twice as long each time.
const RENEW_MS = 1500;
// Someone who has walked away from an open menu must not hold up every pause.
const ABSENT_AFTER_MS = 60000;
const CHOOSING = "#prompt .menu[open]:not(.unfolded), #listing-dialog[open], #preview > *";

let touchedAt = -Infinity;
let renewal;

function hold() {
  clearTimeout(renewal);
  const isHere = !document.hidden && performance.now() - touchedAt < ABSENT_AFTER_MS;
  if (!isHere || !one(CHOOSING)) return;
  if (isLive() && one(".countdown[data-pause]") && one("#prompt .yours")) ask({ do: "hold" });
  renewal = setTimeout(hold, RENEW_MS);
}

for (const type of ["click", "keyup"]) {
  document.addEventListener(type, () => {
    touchedAt = performance.now();
    // Once the menu has opened.
    setTimeout(hold);
  });
}
