// The table's menu, and following the others into a game that starts afresh.

import { send } from "./connection.js";
import { onClick, one, when } from "./page.js";

// The list would change with every move, so it is fetched when it is wanted.
onClick("[data-lists-turns]", () => send({ do: "list-turns" }));

onClick("dialog [data-closes-dialog]", (button) => {
  button.closest("[data-irreversible]")?.removeAttribute("open");
  button.closest("dialog").close();
});

onClick("[data-unfolds]", (button) => {
  document.getElementById(button.dataset.unfolds).open = true;
});

when("reply", ({ done }) => done === "fresh-link" && one("#fresh-link").scrollIntoView());

let sawPlay = false;
when("painted", () => {
  const onward = one("[data-auto-follow]");
  if (onward && sawPlay) location.assign(onward.href);
  sawPlay ||= !one("#ending");
});
