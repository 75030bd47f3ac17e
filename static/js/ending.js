// Marks the table while the ending's card is up, so that the styles can hide what repeats it.

import { onClick, one, when } from "./page.js";

const card = () => one("#ending:not([data-ui-dismissed])");

async function markTable() {
  // The card fades in only after the last move has been acted out.
  await Promise.allSettled(
    card()
      ?.getAnimations()
      .map((fading) => fading.finished) ?? [],
  );
  one("#table")?.toggleAttribute("data-ui-ending", Boolean(card()));
}

when("painted", markTable);
onClick('[data-dismisses="ending"]', markTable);
