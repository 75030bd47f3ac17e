// Shows the bot's choice on the control that would make it. The player still decides.

import { preview } from "./choosing.js";
import { keepFor } from "./keeping.js";
import { all, one, toast, when } from "./page.js";

when("reply", ({ hint }) => {
  const listed = hint && one(`#region-listing [data-action="${hint}"] > span`);
  if (!listed) return;
  keepFor(hint);
  const button = preview(hint) ? one("[data-confirm]") : one(`#prompt [data-action="${hint}"]`);
  button?.closest(".menu")?.setAttribute("open", "");
  button?.setAttribute("data-ui-hinted", "");
  button?.focus();
  toast("Hint: ", listed.cloneNode(true));
});

when("told", () => {
  for (const button of all("[data-ui-hinted]")) button.removeAttribute("data-ui-hinted");
});
