// Small helpers, and the page's own events:
//   painted  the page was drawn or updated    reply  the server answered a command
//   told     a new passage joined the story    tap    the board was tapped, not dragged
//   rolled   dice begin to tumble              acted  a move has been acted out
// A signal from another page comes under its own name, such as `pointed`.

export const one = (selector, root = document) => root.querySelector(selector);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

export const copies = (nodes) => [...nodes].map((node) => node.cloneNode(true));

export function announce(name, detail) {
  document.dispatchEvent(new CustomEvent(`room:${name}`, { detail }));
}

export function when(name, listener) {
  document.addEventListener(`room:${name}`, (event) => listener(event.detail));
}

/** Listens on the document, since any element may be replaced by an update. */
export function onClick(selector, listener) {
  document.addEventListener("click", (event) => {
    const element = event.target.closest(selector);
    if (element) listener(element, event);
  });
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A sentence as nodes, in which a browser's translator leaves the names of those present alone. */
export function withNames(sentence) {
  const names = all("bdi[translate=no]").map((name) => name.textContent).filter(Boolean);
  const escaped = names.sort((a, b) => b.length - a.length).map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  if (!names.length) return [sentence];
  // The split gives text, what stands before a name, and the name, over and over.
  const parts = sentence.split(new RegExp(`(^|\\s)(${escaped.join("|")})(?!\\p{Letter})`, "u"));
  const asName = (textContent) => Object.assign(document.createElement("bdi"), { textContent, translate: false });
  return parts.map((part, index) => (index % 3 === 2 ? asName(part) : part));
}

const TOAST_MS = 5000;
const toastBox = one("#toast");
let toastTimer;

export function toast(...content) {
  // Nothing outside a modal dialog can be seen or heard while it is open.
  (one("dialog[open]") ?? document.body).append(toastBox);
  toastBox.replaceChildren(...content);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, TOAST_MS);
}

export function clearToast() {
  toastBox.replaceChildren();
}
