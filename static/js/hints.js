// Shows the bot's choice on the control that would make it. The player still decides.

import { preview } from "./choosing.js";
import { guard } from "./guard.js";
import { keepFor } from "./keeping.js";
import { all, clearToast, one, toast, when } from "./page.js";

let hintedAt;
let wording;

when("reply", ({ hint }) => {
  const listed = hint && one(`#region-listing [data-action="${hint}"] > span`);
  if (!listed) return;
  hintedAt = one("#table").dataset.move;
  keepFor(hint);
  const button = preview(hint) ? one("[data-confirm]") : one(`#prompt [data-action="${hint}"]`);
  button?.closest(".menu")?.setAttribute("open", "");
  button?.setAttribute("data-ui-hinted", "");
  // The next key must not be the one that confirms a risk.
  (button?.matches("[data-confirm][data-stakes]") ? one("#not-now") : button)?.focus();
  if (button) guard(button);
  wording = listed.cloneNode(true);
  toast("Hint: ", wording);
});

when("painted", () => {
  if (one("#table")?.dataset.move === hintedAt) return;
  if (wording?.isConnected) clearToast();
  for (const button of all("[data-ui-hinted]")) button.removeAttribute("data-ui-hinted");
});
