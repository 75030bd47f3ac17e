// Names the layout that fits the screen, for the styles, and applies the large-text setting.

import { emit, onClick, one, when } from "./page.js";
import { recall, remember } from "./storage.js";

// In em, so that a browser's larger text counts as a smaller screen. The first that fits is used.
const LAYOUTS = Object.entries({
  desk: matchMedia("(min-width: 75em) and (min-height: 36em)"),
  tablet: matchMedia("(min-width: 43em) and (min-height: 36em)"),
  sideways: matchMedia("(min-aspect-ratio: 4/3) and (min-width: 30em)"),
  phone: matchMedia("all"),
});
const root = document.documentElement;

function apply() {
  const [name] = LAYOUTS.find(([, query]) => query.matches);
  root.dataset.layout = name;
  root.toggleAttribute("data-large-text", Boolean(recall("large-text")));
  markButton();
  emit("laid-out");
}

function markButton() {
  one("#large-text")?.setAttribute("aria-pressed", root.hasAttribute("data-large-text"));
}

for (const [, query] of LAYOUTS) query.addEventListener("change", apply);
when("painted", markButton);
onClick("#large-text", () => {
  remember("large-text", !recall("large-text"));
  apply();
});
apply();
