// Skips two of htmx's DOM searches, which take a slow phone longer than the swaps themselves.

import { one } from "./page.js";

const ACTIVE = "[hx-ws\\:connect], [hx-ws\\:send], [hx-get]";

// To morph only the table's attributes, htmx would index and process all that it holds.
document.addEventListener("htmx:before:swap", ({ detail: { tasks } }) => {
  const index = tasks.findIndex(({ fragment }) =>
    fragment.firstElementChild?.matches("#table[hx-morph-skip-children]"),
  );
  if (index < 0) return;
  const [{ target, fragment }] = tasks.splice(index, 1);
  Object.assign(target.dataset, fragment.firstElementChild.dataset);
});

// It runs an XPath query on each child of each region, though few hold anything for it to wire up.
document.addEventListener("htmx:before:process", (event) => {
  if (!event.target.matches(ACTIVE) && !one(ACTIVE, event.target)) event.preventDefault();
});
