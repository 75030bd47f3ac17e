// A line of help, for the first time that something is met.

import { all, copies, one, onClick } from "./page.js";

const LESSON_MS = 15000;
let lessonTimer;

const closeLesson = () => one("#lesson").removeAttribute("data-ui-shown");

export function teach(passage) {
  const lessons = all(".lesson", passage);
  if (!lessons.length) return;
  one("#lesson div").replaceChildren(...copies(lessons));
  one("#lesson").setAttribute("data-ui-shown", "");
  clearTimeout(lessonTimer);
  // One that waits behind a story card has not been read yet.
  if (one("#lesson").offsetHeight) lessonTimer = setTimeout(closeLesson, LESSON_MS * lessons.length);
}

// A lesson outlasts other people's moves, and stays in the story.
onClick("#lesson button, button[name=offer]", closeLesson);
