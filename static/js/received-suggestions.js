// What the others suggest, each one's latest, for as long as it is on offer.

import { placeMarker } from "./markers.js";
import { fill } from "./messages.js";
import { one, when } from "./page.js";
import { spot } from "./piece-paths.js";

/** By member: the action, and the card and marker that show it. */
const shown = new Map();

const listed = (action) => one(`[data-all-offers] [data-action="${action}"]`);

function withdraw(member) {
  shown.get(member)?.card.remove();
  shown.get(member)?.marker?.remove();
  shown.delete(member);
}

function cardFor({ member, name, colour, subject }) {
  const offer = listed(subject).cloneNode(true);
  delete offer.dataset.action;
  offer.classList.add("primary");
  const card = fill(one("#suggestion"), { name, offer }).firstElementChild;
  card.classList.add(colour);
  one("[data-withdraws]", card).addEventListener("click", () => withdraw(member));
  return card;
}

when("suggested", (gesture) => {
  const action = gesture.subject;
  if (!listed(action)) return;
  withdraw(gesture.member);
  const card = cardFor(gesture);
  one("#suggestions").append(card);
  const mark = one(`[data-mark][data-action="${action}"]`);
  const target = mark && spot(mark.dataset.spot);
  shown.set(gesture.member, { action, card, marker: target && placeMarker(target, gesture) });
});

when("painted", () => {
  for (const [member, { action }] of shown) {
    if (!listed(action)) withdraw(member);
  }
});
