// The shared screen: it fills a television of any size, and follows its people to their next game.

import "./connection.js";
import "./htmx-speedups.js";
import "./table-flags.js";
import "./feeds.js";
import "./invitation.js";
import { showPointer } from "./markers.js";
import "./reactions.js";
import { all, emit, one, when } from "./page.js";

// The page is laid out for at least this size, and then scaled.
const [WIDTH, HEIGHT] = [1440, 810];
const ENDING_MS = 15000;
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

let endingSeen;

function fit() {
  document.body.style.setProperty("--scale", Math.min(innerWidth / WIDTH, innerHeight / HEIGHT));
}

/** Nobody can scroll here, so a long list of players and their belongings is drawn smaller. */
function fitPlayers() {
  const panel = one('[data-panel="players"]');
  const zoomAll = (zoom) => {
    for (const part of panel.children) part.style.zoom = zoom;
  };
  if (!panel) return;
  zoomAll(1);
  zoomAll(Math.min(panel.clientHeight / panel.scrollHeight, 1));
}

function follow() {
  const next = one("#next-screen");
  if (next) location.replace(next.href);
}

when("painted", () => {
  if (!one("#ending, #next-screen")) {
    endingSeen = undefined;
    return;
  }
  // Those who restart a game go on at once.
  if (one("[data-auto-follow]")) follow();
  endingSeen ??= new Promise((resolve) => setTimeout(resolve, ENDING_MS));
  endingSeen.then(follow);
});

// A remote has only arrows and OK, and the language menu is the only control.
document.addEventListener("keydown", (event) => {
  if (!STEPS[event.key] || event.altKey || event.metaKey) return;
  event.preventDefault();
  const menu = one("#language-menu");
  const stops = all(menu.open ? "summary, button" : "summary", menu);
  const next = stops.indexOf(document.activeElement) + STEPS[event.key];
  stops[Math.min(Math.max(next, 0), stops.length - 1)].focus();
});

when("pointed", showPointer);
when("painted", fitPlayers);
document.documentElement.dataset.layout = "desk";
window.addEventListener("resize", fit);
fit();
emit("painted");
