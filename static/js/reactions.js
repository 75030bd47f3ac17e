// Shows a reaction at its player's portrait, or in a bubble where there is none to be seen.

import { showBubble } from "./bubbles.js";
import { message } from "./messages.js";
import { nameNode } from "./names.js";
import { isDesk, one, when } from "./page.js";

const SHOWN_MS = 4000;

function placeOf(seat) {
  const isCovered = Boolean(one("#table").dataset.uiPanel);
  if (!isDesk()) return isCovered ? undefined : one(`#company [data-seat="${seat}"]`);
  const row = one(`[data-players] [data-seat="${seat}"]`);
  if (!row) return undefined;
  const portrait = one("[data-avatar]", row).getBoundingClientRect();
  const panel = row.closest("[data-panel]").getBoundingClientRect();
  return portrait.top >= panel.top && portrait.bottom <= panel.bottom ? row : undefined;
}

when("reacted", ({ seat, name, reaction }) => {
  const button = one(`[data-reaction="${reaction}"]`);
  if (!button) return;
  const picture = button.firstElementChild.cloneNode(true);
  picture.dataset.reacted = reaction;
  const place = placeOf(seat);
  if (place) {
    one("[data-reacted]", place)?.remove();
    place.append(picture);
    setTimeout(() => picture.remove(), SHOWN_MS);
  } else {
    showBubble(nameNode(name), picture).setAttribute("aria-hidden", true);
  }
  const words = { name: nameNode(name), reaction: button.getAttribute("aria-label") };
  one("#reacted").replaceChildren(message("reacts", words));
});
