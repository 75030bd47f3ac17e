// Small helpers, and the page's own events:
//   painted  the page was drawn or updated    reply  the server answered a command
//   told     a new passage joined the story    tap    the board was tapped, not dragged
//   rolled   dice begin to tumble              acted  a move has been acted out
//   cue      a cue is being acted out          blow   the sides of a fight strike
//   staged   the stage rose or folded          laid-out  the layout or the size of text changed
//   arrived, leaving  see attention.js         panel-shown  a panel was opened or closed
//   rolls-unshown  a frame held more rolls than its dice can show
//   camera-ready, camera-moved, moved-by-hand, framed
// A signal from the server comes under its own name, such as `pointed`.
//
// Scripts find elements by id or by `data-` attribute, never by class: classes are for styles.

export const one = (selector, root = document) => root.querySelector(selector);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
/** In the selectors' order. One selector with commas would test every element of the page. */
export const allOf = (...selectors) => selectors.flatMap((selector) => all(selector));

export const copies = (nodes) => [...nodes].map((node) => node.cloneNode(true));

export function emit(name, detail) {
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

/** Gives a function that runs the work once, after the next frame, which it then cannot hold up. */
export function afterNextFrame(work) {
  let isDue = false;
  function run() {
    isDue = false;
    work();
  }
  return () => {
    if (!isDue) requestAnimationFrame(() => setTimeout(run));
    isDue = true;
  };
}

export const isDesk = () => document.documentElement.dataset.layout === "desk";

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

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
