// The board in words: fetched when it is opened, and again at each move while it stays open.
// Its last part gathers what the table explains on a hover, which a keyboard cannot do.

import { all, one, onClick, when, withNames } from "./page.js";

let toldAt;

const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

function topicOf(thing) {
  if (thing.closest("#board")) return "On the board";
  const player = thing.closest(".players > li");
  return player ? `With ${one(".who bdi", player).textContent}` : "Beside the board";
}

/** By topic. The description has told of the spaces, and what is folded away may be a secret. */
function explanations() {
  const topics = new Map();
  for (const thing of all("#table [data-explain]:not(.space, details:not([open]) *)")) {
    const topic = topicOf(thing);
    topics.set(topic, (topics.get(topic) ?? new Set()).add(thing.dataset.explain));
  }
  return topics;
}

function writeGlossary() {
  const glossary = one("#glossary");
  const topics = explanations();
  const parts = new Map(all("details", glossary).map((part) => [part.firstChild.textContent, part]));
  for (const topic of new Set([...parts.keys(), ...topics.keys()])) {
    const part = parts.get(topic) ?? glossary.appendChild(element("details"));
    if (!parts.has(topic)) {
      part.append(element("summary"), element("ul"));
      part.firstChild.append(...withNames(topic));
    }
    const lines = [...(topics.get(topic) ?? [])];
    part.hidden = !lines.length;
    // Rewriting a list sends a screen reader back to its top.
    if (part.lastChild.textContent !== lines.join("")) part.lastChild.replaceChildren(...lines.map((line) => element("li", line)));
  }
}

function refresh() {
  toldAt = one("#table").dataset.move;
  htmx.trigger("#description", "refresh");
  writeGlossary();
}

onClick('[data-opens="description-dialog"]', refresh);

when("painted", () => {
  if (one("#description-dialog")?.open && one("#table").dataset.move !== toldAt) refresh();
});
