// The board in words: fetched when it is opened, and again at each move while it stays open.
// Its glossary lists what the table explains on a hover, since a keyboard cannot hover.

import { message } from "./messages.js";
import { nameNode } from "./names.js";
import { all, onClick, one, when } from "./page.js";

// The description has covered the spaces, and what is folded away may be a secret.
const EXPLAINED = "#table [data-explain]:not([data-space], #company *, details:not([open]) *)";

let fetchedAt;

const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/** A seat's number, or the key of a heading. */
function topicOf(thing) {
  if (thing.closest("#board")) return "on-the-board";
  return thing.closest("[data-seat]")?.dataset.seat ?? "beside-the-board";
}

function headingOf(topic) {
  const player = one(`[data-players] [data-seat="${topic}"] [data-person]`);
  return player
    ? message("with-player", { name: nameNode(player.dataset.person) })
    : message(topic);
}

function explanationsByTopic() {
  const topics = new Map();
  for (const thing of all(EXPLAINED)) {
    const topic = topicOf(thing);
    topics.set(topic, (topics.get(topic) ?? new Set()).add(thing.dataset.explain));
  }
  return topics;
}

function addSection(topic) {
  const section = element("details");
  section.dataset.topic = topic;
  section.append(element("summary"), element("ul"));
  return one("#glossary").appendChild(section);
}

/** Rewriting what has not changed would send a screen reader back to its top. */
function update(parent, children) {
  const text = children.map((child) => child.textContent).join("");
  if (parent.textContent !== text) parent.replaceChildren(...children);
}

function writeGlossary() {
  const topics = explanationsByTopic();
  for (const section of all("[data-topic]")) section.hidden = !topics.has(section.dataset.topic);
  for (const [topic, lines] of topics) {
    const section = one(`[data-topic="${topic}"]`) ?? addSection(topic);
    const items = [...lines].map((line) => element("li", line));
    update(one("summary", section), [headingOf(topic)]);
    update(one("ul", section), items);
  }
}

function refresh() {
  fetchedAt = one("#table").dataset.move;
  htmx.trigger("#description", "refresh");
  writeGlossary();
}

onClick('[data-opens="description-dialog"]', refresh);

when("painted", () => {
  if (one("#description-dialog")?.open && one("#table").dataset.move !== fetchedAt) refresh();
});
