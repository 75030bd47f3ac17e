// A line of help, for the first time that something is met. Two at once would cover the table.

import { all, copies, one, onClick } from "./page.js";

const LESSON_MS = 15000;
let waiting = [];
let lessonTimer;

function showNext() {
  clearTimeout(lessonTimer);
  const banner = one("#lesson");
  const lesson = waiting.shift();
  banner?.toggleAttribute("data-ui-shown", Boolean(lesson));
  if (!banner || !lesson) return;
  one("div", banner).replaceChildren(lesson);
  const button = one("button", banner);
  button.textContent = waiting.length ? "›" : "×";
  button.ariaLabel = waiting.length ? "Next tip" : "Close this tip";
  // One that waits behind a story card has not been read yet.
  if (banner.offsetHeight) lessonTimer = setTimeout(showNext, LESSON_MS);
}

export function teach(passage) {
  const lessons = all(".lesson", passage);
  if (!lessons.length) return;
  waiting = [...copies(lessons)];
  showNext();
}

// A lesson outlasts other people's moves, and stays in the story.
onClick("#lesson button, button[name=offer]", showNext);
