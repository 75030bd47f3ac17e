// The confirmation in the prompt: what the chosen offer does and risks, and the button that takes
// it.

import { messageText } from "./messages.js";
import { all, one } from "./page.js";
import { inSight } from "./panels.js";

let shown = "";
/** The button that was pressed for an offer with stakes. */
let origin;

const element = (tag, textContent, more) =>
  Object.assign(document.createElement(tag), { textContent }, more);
/** Its id is also the key of its label. */
const plainButton = (id) =>
  element("button", messageText(id), { type: "button", className: "button", id });

/**
 * A menu or the list of all moves has a button with the right label, even for a move on the board.
 */
export const offerButton = (action) => one(`button[data-action="${action}"]`);

export const stakesOf = (action) => offerButton(action)?.dataset.stakes;

function confirmButton(action, isPrimary) {
  const { name, type, value, dataset, innerHTML } = offerButton(action);
  const button = element("button", "", { name, type, value, innerHTML, className: "button" });
  Object.assign(button.dataset, { confirm: "" }, "suggests" in dataset && { suggests: "" });
  if (dataset.stakes) button.dataset.stakes = dataset.stakes;
  if (dataset.dice) button.dataset.dice = dataset.dice;
  if (!isPrimary) return button;
  button.classList.add("primary");
  if (dataset.stakes || !one("small", button))
    button.append(element("small", messageText("press-to-confirm")));
  return button;
}

function buttonsFor(action, { isSideOffer, coversPick }) {
  const stakes = stakesOf(action);
  // Someone may tap a side offer's piece just to read about it, so its button is not stressed.
  const buttons = [confirmButton(action, Boolean(stakes) || !isSideOffer)];
  // It takes the place of the other buttons, which could otherwise cover the route.
  const isCrowded = all("[data-main-offers] button").length > 1;
  if (stakes || isSideOffer || isCrowded) buttons.push(plainButton("not-now"));
  if (coversPick && !isSideOffer) buttons.push(plainButton("pick-instead"));
  if (stakes) {
    for (const button of buttons) button.setAttribute("aria-describedby", "stakes");
  }
  return buttons;
}

/** Without an action, the prompt is as the server drew it. */
export function showConfirmation(action, choice) {
  // Another seat's move can change the stakes of an offer that stands.
  const wanted =
    action && JSON.stringify([action, offerButton(action).innerHTML, stakesOf(action), choice]);
  if (wanted === shown) return;
  shown = wanted;
  const stakes = action && stakesOf(action);
  const warning = stakes
    ? [element("strong", messageText("stakes", { warning: stakes }), { id: "stakes" })]
    : [];
  one("#destination").replaceChildren(
    ...warning,
    ...(choice.explanation ? [choice.explanation] : []),
  );
  one("#prompt").toggleAttribute("data-ui-previewing", one("#destination").hasChildNodes());
  one("#preview").replaceChildren(...(action ? buttonsFor(action, choice) : []));
}

/** Closes the dialog or menu that holds this button, and puts the focus on the way to cancel. */
export function closeMenuOf(button) {
  origin = button;
  button.closest("dialog")?.close();
  button.closest("[data-menu]")?.removeAttribute("open");
  one("#not-now").focus({ preventScroll: true });
}

/** After a cancelled action, reopens the menu that it came from, and restores the focus. */
export function returnTo(action) {
  if (origin?.value !== action) return;
  origin.closest("[data-menu]")?.setAttribute("open", "");
  (origin.closest("dialog") ? inSight(one("#list")) : origin)?.focus({ preventScroll: true });
  origin = undefined;
}
