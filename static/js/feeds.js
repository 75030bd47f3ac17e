// New lines of the story and the chat: keep them in view, announce them, and act them out.

import { playCues } from "./cues.js";
import { all, announce, one, toast, when } from "./page.js";
import { openPanel } from "./panels.js";

const NEAR_THE_END_PX = 40;
const newest = {};
let scrolledBack = [];

const numberOf = (line) => Number(line.id.split("-")[1]);
const copies = (nodes) => [...nodes].map((node) => node.cloneNode(true));

/** The lines that this page has not met before. On loading, none count as new. */
function freshLines(feed) {
  const lines = [...feed.children];
  const known = newest[feed.id];
  newest[feed.id] = lines.length ? numberOf(lines.at(-1)) : -1;
  return known === undefined ? [] : lines.filter((line) => numberOf(line) > known);
}

function followStory(story) {
  const fresh = freshLines(story);
  const latest = story.lastElementChild;
  if (latest && (fresh.length || !one("#latest").hasChildNodes())) {
    one("#latest").replaceChildren(...copies(all("p", latest)));
  }
  if (fresh.length) {
    one("#announcer").replaceChildren(...copies(fresh.flatMap((line) => all("p", line))));
    announce("told");
    playCues(latest);
  }
}

function followChat(chat) {
  const fresh = freshLines(chat);
  const tab = one('[data-shows="chat"]');
  if (fresh.length && tab && openPanel() !== "chat") {
    tab.dataset.uiUnread = Number(tab.dataset.uiUnread ?? 0) + fresh.length;
    toast(...copies(fresh.at(-1).childNodes));
  }
}

document.addEventListener("htmx:ws:before:message:incoming", () => {
  scrolledBack = all(".feed").filter(
    (feed) => feed.scrollHeight - feed.scrollTop - feed.clientHeight > NEAR_THE_END_PX,
  );
});

when("painted", () => {
  if (one("#story")) followStory(one("#story"));
  followChat(one("#chat"));
  for (const feed of all(".feed")) {
    if (!scrolledBack.includes(feed)) feed.scrollTop = feed.scrollHeight;
  }
});
