// The keyboard's place on the page is never lost, and never left on a button that means something new.

import { one, onClick, when } from "./page.js";

let held;
let heldLabel;

function hold(element) {
  held = element;
  heldLabel = element.textContent;
}

const isUsable = (element) => element.isConnected && !element.disabled && element.checkVisibility?.() !== false;

// Morphing reuses buttons, so "Roll" can turn into "End my day" under someone's finger.
const hasChanged = (element) => element.matches("#prompt button, .listing button") && element.textContent !== heldLabel;

function nearestHarbour() {
  const dialog = one("dialog[open]");
  if (dialog) return one("header button", dialog);
  return one("#region-prompt") ?? one("#region-seats");
}

function rescue() {
  if (!held || ![held, document.body].includes(document.activeElement)) return;
  if (!isUsable(held) || hasChanged(held)) nearestHarbour()?.focus({ preventScroll: true });
}

document.addEventListener("focusin", ({ target }) => hold(target));
when("painted", rescue);
// After the handlers that hide things, and after a dialog has handed the focus back.
for (const type of ["click", "keydown", "close", "htmx:after:swap"]) {
  document.addEventListener(type, () => setTimeout(rescue), { capture: true });
}

onClick("[data-focuses]", (button) => document.getElementById(button.dataset.focuses).focus());

document.addEventListener("keydown", ({ key }) => {
  const menu = key === "Escape" && !one("dialog[open]") && one(".menu[open]");
  if (!menu) return;
  menu.open = false;
  one("summary", menu).focus();
});

// An open menu would cover whatever the keyboard goes on to.
document.addEventListener("focusout", ({ target, relatedTarget }) => {
  const menu = target.closest(".menu[open]");
  const left = menu && relatedTarget?.matches("button, summary, a") && !menu.contains(relatedTarget);
  if (left) menu.open = false;
});
