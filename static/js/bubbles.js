// Small, short-lived bubbles over the board. They take no taps.

import { onClick, one } from "./page.js";

const MOST_AT_ONCE = 2;
const MOST_LETTERS = 64;
const SHORTEST_MS = 4000;
const LONGEST_MS = 9000;
const MS_PER_LETTER = 50;

/** The start of a long message, up to a space if it has one. The chat has the rest. */
export function shortened(text) {
  const letters = [...text];
  if (letters.length <= MOST_LETTERS) return text;
  const start = letters.slice(0, MOST_LETTERS).join("");
  return `${start.replace(/\s\S{0,15}$/u, "")}…`;
}

export function showBubble(...content) {
  const [bubbles, bubble] = [one("#bubbles"), document.createElement("p")];
  bubble.append(...content);
  bubbles.append(bubble);
  while (bubbles.children.length > MOST_AT_ONCE) bubbles.firstElementChild.remove();
  const reading = SHORTEST_MS + bubble.textContent.length * MS_PER_LETTER;
  setTimeout(() => bubble.remove(), Math.min(reading, LONGEST_MS));
  return bubble;
}

onClick('[data-shows="chat"]', () => one("#bubbles").replaceChildren());
