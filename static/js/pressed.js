// Shows a command as taken from the tap until the server answers: its button stays down, and the
// dice that it rolls are thrown.

import { all, one, when } from "./page.js";
import { dropThrownDice, throwDice } from "./thrown-dice.js";

/** The button that was clicked last, and how. The form that it submits is sent a moment later. */
let clicked = {};
/** By command: the offer that it takes, if any, and what is shown as pressed. */
const awaited = new Map();

function release(command) {
  for (const part of awaited.get(command)?.parts ?? []) part.removeAttribute("data-ui-sent");
  awaited.delete(command);
}

/** A menu has closed by now. A tap on the board presses the confirmation by script. */
function partsFor({ button, isTrusted }) {
  const opener = button.closest("[data-menu]")?.firstElementChild;
  const onBoard = button.matches("[data-confirm]") && !isTrusted;
  return [opener ?? button, ...(onBoard ? all("#board [data-ui-chosen]") : [])];
}

window.addEventListener(
  "click",
  ({ target, isTrusted }) => {
    const button = target.closest("button");
    if (button) clicked = { button, isTrusted };
  },
  { capture: true },
);

// Not only once it is sent, since it may have to wait for the socket.
window.addEventListener("htmx:ws:before:message:outgoing", ({ target, detail }) => {
  const [button, command] = [clicked.button, detail.message.values.do];
  if (detail.cancelled || !target.contains(button ?? null)) return;
  release(command);
  const parts = partsFor(clicked);
  const offer = detail.message.values.offer;
  awaited.set(command, { offer, parts });
  if (button.dataset.dice) throwDice(Number(button.dataset.dice), parts[0], offer);
  for (const part of parts) part.setAttribute("data-ui-sent", "");
  clicked = {};
});

// The move comes ahead of its reply, and may reuse the button for another offer.
when("painted", () => {
  const offer = awaited.get("act")?.offer;
  if (offer && !one(`#table [value="${offer}"]`)) release("act");
});

// A refusal and a lost connection name no command.
when("reply", ({ done }) => {
  for (const command of done ? [done] : [...awaited.keys()]) release(command);
  if (!done || done === "act") dropThrownDice();
});
