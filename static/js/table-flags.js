// Tells the styles what the table holds, by `data-ui-*` attributes on `#table`.
//
// A style must not ask that with `:has()` on `#room`, `#table` or `#board`. Chromium would restyle
// much of the page after every change inside them, which takes a phone longer than the move.

import { all, one, when } from "./page.js";

/** Each is set while something matches its selector. */
const FLAGS = Object.entries({
  "to-move": "[data-your-turn]",
  marked: "[data-mark]",
  "board-asks": "[data-mark]:not([data-side-offer])",
  "mark-chosen": "[data-mark][data-ui-chosen]",
  confirming: "[data-confirm]",
  previewing: "#prompt[data-ui-previewing]",
  paused: "#paused",
  over: "#ending",
  opening: "#start-card:not([data-ui-dismissed])",
  "story-card": "[data-story-card]:not([data-ui-dismissed])",
  "chapter-card": "#chapter-card:not([data-ui-dismissed])",
});

/** This follows any change by itself. Call it only to measure the page straight after one. */
export function flagTable() {
  const table = one("#table");
  if (!table) return;
  const flag = (name, isSet) => table.toggleAttribute(`data-ui-${name}`, isSet);
  for (const [name, selector] of FLAGS) flag(name, Boolean(one(selector, table)));
  // A game's own checkbox names its flag.
  for (const box of all("input[data-flag]", table)) flag(box.dataset.flag, box.checked);
}

new MutationObserver(flagTable).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["data-ui-dismissed", "data-ui-chosen", "data-side-offer", "data-your-turn"],
});
when("painted", flagTable);
document.addEventListener("change", flagTable);
flagTable();
