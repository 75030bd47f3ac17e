// Skips the parts of a swap that no region needs, which take a slow phone longer than the rest.

import { all } from "./page.js";

const ACTIVE = "[hx-ws\\:connect], [hx-ws\\:send], [hx-get]";

let morph;
const EXTENSION = {
  init(api) {
    morph = api.morph;
  },
};

/** False if the task is left to htmx. */
function swapDirectly({ target, fragment, swapSpec, type }) {
  const source = fragment.firstElementChild;
  if (type !== "oob") return false;
  if (source.matches("#table[hx-morph-skip-children]")) {
    // To morph only the table's attributes, htmx would index all that it holds.
    Object.assign(target.dataset, source.dataset);
    return true;
  }
  if (swapSpec.style !== "innerMorph") return false;
  // htmx would also mark, announce and search each child, though few hold anything to wire up.
  morph(target, source, true);
  for (const element of all(ACTIVE, target)) htmx.process(element);
  return true;
}

document.addEventListener("htmx:before:swap", ({ detail: { tasks } }) => {
  // Only an extension is given htmx's morph. The second time, this does nothing.
  htmx.registerExtension("speedups", EXTENSION);
  const left = tasks.filter((task) => !swapDirectly(task));
  tasks.splice(0, tasks.length, ...left);
});
