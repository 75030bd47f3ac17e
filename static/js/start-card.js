// Keeps the opening story's card hidden once the game has begun, even if an undo returns to the
// start.

import { one, when } from "./page.js";
import { recall, remember } from "./storage.js";

const BEGUN = `begun:${location.pathname}`;
let begun = recall(BEGUN);

when("painted", () => {
  const card = one("#start-card");
  if (begun) {
    card?.toggleAttribute("data-ui-dismissed", true);
  } else if (!card && one("#table")) {
    begun = true;
    remember(BEGUN, true);
  }
});
