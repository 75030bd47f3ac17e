// The confirmation in the prompt: what the chosen offer does and risks, and the button that takes it.

import { one } from "./page.js";

const OFFER_BUTTONS = ":is(#region-listing, #region-menus, #region-buttons, #suggestible) button";

let shown = "";
/** The button that was pressed for an offer with stakes. */
let origin;

const element = (tag, textContent, more) => Object.assign(document.createElement(tag), { textContent }, more);
const plainButton = (id, label) => element("button", label, { type: "button", className: "button", id });

/** A menu or the list of all moves has a button with the right label, even for a move on the board. */
export const offerButton = (action) => one(`${OFFER_BUTTONS}[data-action="${action}"]`);

export const stakesOf = (action) => offerButton(action)?.dataset.stakes;

function confirmButton(action, pushesItself) {
  const { name, type, value, dataset, innerHTML } = offerButton(action);
  const button = element("button", "", { name, type, value, innerHTML, className: "button" });
  Object.assign(button.dataset, { confirm: "" }, "suggests" in dataset && { suggests: "" });
  if (dataset.stakes) button.dataset.stakes = dataset.stakes;
  if (!pushesItself) return button;
  button.classList.add("primary");
  if (dataset.stakes || !one("small", button)) button.append(element("small", "Press to confirm"));
  return button;
}

function buttonsFor(action, { isSideOffer, coversPick }) {
  const stakes = stakesOf(action);
  // Someone may tap a side offer's piece just to read about it, so that one does not push itself.
  const buttons = [confirmButton(action, Boolean(stakes) || !isSideOffer)];
  if (stakes || isSideOffer) buttons.push(plainButton("not-now", "Not now"));
  if (coversPick && !isSideOffer) buttons.push(plainButton("pick-instead", "Pick this piece instead"));
  if (stakes) buttons.forEach((button) => button.setAttribute("aria-describedby", "stakes"));
  return buttons;
}

/** Without an action, the prompt is as the server drew it. */
export function showConfirmation(action, choice) {
  // Another seat's move can change the stakes of an offer that stands.
  const wanted = action && JSON.stringify([action, offerButton(action).innerHTML, stakesOf(action), choice]);
  if (wanted === shown) return;
  shown = wanted;
  const stakes = action && stakesOf(action);
  const warning = stakes ? [element("strong", `${stakes}.`, { id: "stakes" })] : [];
  one("#destination").replaceChildren(...warning, ...(choice.explanation ? [choice.explanation] : []));
  one("#prompt").toggleAttribute("data-ui-previewing", one("#destination").hasChildNodes());
  one("#preview").replaceChildren(...(action ? buttonsFor(action, choice) : []));
}

/** Closes what held this button, and leaves the keyboard on the way out. */
export function putAside(button) {
  origin = button;
  button.closest("dialog")?.close();
  button.closest(".menu")?.removeAttribute("open");
  one("#not-now").focus({ preventScroll: true });
}

/** After backing out of an action, the choice is again where it was. */
export function returnTo(action) {
  if (origin?.value !== action) return;
  origin.closest(".menu")?.setAttribute("open", "");
  (origin.closest("dialog") ? one("#list") : origin)?.focus({ preventScroll: true });
  origin = undefined;
}
