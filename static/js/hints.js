// Shows the bot's choice on the control that would make it. The player still decides.

import { preview } from "./board-choice.js";
import { guard } from "./guard.js";
import { keepFor } from "./kept-dice.js";
import { message } from "./messages.js";
import { all, clearToast, one, toast, when } from "./page.js";

let hintedAt;
let wording;

when("reply", ({ hint }) => {
  const listed = hint && one(`[data-all-offers] [data-action="${hint}"] [data-text]`);
  if (!listed) return;
  hintedAt = one("#table").dataset.move;
  keepFor(hint);
  const button = preview(hint) ? one("[data-confirm]") : one(`#prompt [data-action="${hint}"]`);
  button?.closest("[data-menu]")?.setAttribute("open", "");
  button?.setAttribute("data-ui-hinted", "");
  // The next key must not be the one that confirms a risk.
  (button?.matches("[data-confirm][data-stakes]") ? one("#not-now") : button)?.focus();
  if (button) guard(button);
  wording = listed.cloneNode(true);
  toast(message("hint", { move: wording }));
});

when("painted", () => {
  if (one("#table")?.dataset.move === hintedAt) return;
  if (wording?.isConnected) clearToast();
  for (const button of all("[data-ui-hinted]")) button.removeAttribute("data-ui-hinted");
});
