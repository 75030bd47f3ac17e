// The opening card is for a game that has not begun. An undo may lead back there, but not the reader.

import { one, when } from "./page.js";
import { recall, remember } from "./remembered.js";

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
