// New lines of the story and the chat: keep them in view, announce them, and act them out.

import { shortened, showBubble } from "./bubbles.js";
import { actOut, caption } from "./cues.js";
import { frameDecision } from "./framing.js";
import { all, copies, emit, one, toast, when } from "./page.js";
import { openPanel } from "./panels.js";

const NEAR_THE_END_PX = 40;
const newest = {};
let scrolledBack = [];
let wasCutOff = false;

export const numberOf = (line) => Number(line.id.split("-")[1]);

// Measuring forces a layout. A panel that opens is scrolled then.
const shownFeeds = () => (one("#table") && !openPanel() ? [] : all("[data-feed]"));

/** The lines that this page has not met before. On loading, none count as new. */
function freshLines(feed) {
  const lines = [...feed.children];
  const known = newest[feed.id];
  newest[feed.id] = lines.length ? numberOf(lines.at(-1)) : -1;
  return known === undefined ? [] : lines.filter((line) => numberOf(line) > known);
}

/** What happened while the connection was down is old news, and is not acted out. */
function catchUp(passage) {
  caption(passage);
  frameDecision();
}

function followStory(story) {
  const fresh = freshLines(story);
  if (fresh.length) {
    const announcer = one("dialog[open] [data-announcer]") ?? one("#announcer");
    announcer.replaceChildren(...copies(fresh.flatMap((passage) => all("p", passage))));
    emit("told");
    if (wasCutOff) catchUp(fresh.at(-1));
    else actOut(...fresh);
  } else if (story.lastElementChild && !one("#latest").hasChildNodes()) {
    caption(story.lastElementChild);
  }
}

function excerptOf(line) {
  const copy = line.cloneNode(true);
  one("time", copy).remove();
  // An announcement has no author, and is short.
  const [, said] = copy.children;
  if (said) said.textContent = shortened(said.textContent);
  return [...copy.childNodes];
}

function followChat(chat) {
  const fresh = freshLines(chat);
  const tab = one('[data-shows="chat"]');
  if (fresh.length && tab && openPanel() !== "chat") {
    // An open dialog hides the board, and only a toast shows above it.
    const show = one("dialog[open]") ? toast : showBubble;
    for (const line of fresh) show(...excerptOf(line));
  }
}

document.addEventListener("htmx:ws:before:message:incoming", ({ detail }) => {
  // A reply adds no line.
  if (detail.message.data[0] === "{") return;
  scrolledBack = shownFeeds().filter(
    (feed) => feed.scrollHeight - feed.scrollTop - feed.clientHeight > NEAR_THE_END_PX,
  );
});

// Old lines would be read out again when the dialog next opens.
document.addEventListener(
  "close",
  ({ target }) => one("[data-announcer]", target)?.replaceChildren(),
  { capture: true },
);

document.addEventListener("htmx:ws:close", () => {
  wasCutOff = true;
});

when("painted", () => {
  if (one("#story")) followStory(one("#story"));
  wasCutOff = false;
  followChat(one("#chat"));
  for (const feed of shownFeeds()) {
    if (!scrolledBack.includes(feed)) feed.scrollTop = feed.scrollHeight;
  }
});
