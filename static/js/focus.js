// Moves the keyboard's focus to a safe place when its element goes away, or changes its meaning.

import { afterNextFrame, onClick, one } from "./page.js";

let focused;
let focusedLabel;

function noteFocus(element) {
  focused = element;
  focusedLabel = element.textContent;
}

const isUsable = (element) =>
  element.isConnected && !element.disabled && element.checkVisibility?.() !== false;

// Morphing reuses buttons, so "Roll" can turn into "End my day" under someone's finger.
const hasChanged = (element) =>
  element.matches("#prompt button, [data-listing] button") && element.textContent !== focusedLabel;

function fallbackTarget() {
  const dialog = one("dialog[open]");
  if (dialog) return one("[data-close-button]", dialog);
  return one("[data-prompt]") ?? one("[data-seats]");
}

function restoreFocus() {
  if (!focused || ![focused, document.body].includes(document.activeElement)) return;
  if (!isUsable(focused) || hasChanged(focused)) fallbackTarget()?.focus({ preventScroll: true });
}

document.addEventListener("focusin", ({ target }) => noteFocus(target));
document.addEventListener("htmx:after:swap", afterNextFrame(restoreFocus));
// After the handlers that hide things, and after a dialog has handed the focus back.
for (const type of ["click", "keydown", "close"]) {
  document.addEventListener(type, () => setTimeout(restoreFocus), { capture: true });
}

onClick("[data-focuses]", (button) => document.getElementById(button.dataset.focuses).focus());

document.addEventListener("keydown", ({ key }) => {
  const menu = key === "Escape" && !one("dialog[open]") && one("[data-menu][open]");
  if (!menu) return;
  menu.open = false;
  one("summary", menu).focus();
});

// An open menu would cover whatever the keyboard goes on to.
document.addEventListener("focusout", ({ target, relatedTarget }) => {
  const menu = target.closest("[data-menu][open]");
  const left =
    menu && relatedTarget?.matches("button, summary, a") && !menu.contains(relatedTarget);
  if (left) menu.open = false;
});
