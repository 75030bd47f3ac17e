// While the ending's card is up, the rest of the table does not repeat it.

import { one, onClick, when } from "./page.js";

const card = () => one("#ending:not([data-ui-dismissed])");

async function giveWay() {
  // The card fades in only after the last move has been acted out.
  await Promise.allSettled(card()?.getAnimations().map((fading) => fading.finished) ?? []);
  one("#table")?.toggleAttribute("data-ui-ending", Boolean(card()));
}

when("painted", giveWay);
onClick('[data-dismisses="ending"]', giveWay);
