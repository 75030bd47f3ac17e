// The scripts hold no words. The page carries each message in its own language, in a <template>
// whose slots a script fills. `templates/script-messages.html` lists them.

import { all, one } from "./page.js";

const language = document.documentElement.lang;
const numbers = new Intl.NumberFormat(language);

export const formatNumber = (number) => numbers.format(number);
export const compareTexts = new Intl.Collator(language, { numeric: true }).compare;

/** A copy of a template's content. Each slot takes the node, string or number of its name. */
export function fill(template, values) {
  const content = template.content.cloneNode(true);
  for (const slot of all("[data-slot]", content)) {
    const value = values[slot.dataset.slot];
    slot.replaceWith(typeof value === "number" ? formatNumber(value) : value);
  }
  return content;
}

/** As nodes. */
export const message = (key, values = {}) => fill(one(`template[data-message="${key}"]`), values);

/** As a string. */
export const messageText = (key, values) => message(key, values).textContent;
