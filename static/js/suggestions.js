// What the others suggest, each one's latest, for as long as it is on offer.

import { spot } from "./journeys.js";
import { placeMarker } from "./markers.js";
import { one, when } from "./page.js";

/** By member: the action, and the card and marker that show it. */
const shown = new Map();

const listed = (action) => one(`#region-listing [data-action="${action}"]`);

function withdraw(member) {
  shown.get(member)?.card.remove();
  shown.get(member)?.marker?.remove();
  shown.delete(member);
}

function cardFor({ member, name, colour, subject }) {
  const card = one("#suggestion").content.firstElementChild.cloneNode(true);
  card.classList.add(colour);
  one(".player", card).textContent = name;
  one("button", card).addEventListener("click", () => withdraw(member));
  const take = listed(subject).cloneNode(true);
  delete take.dataset.action;
  take.classList.add("primary");
  one("p", card).after(take);
  return card;
}

when("suggested", (gesture) => {
  const action = gesture.subject;
  if (!listed(action)) return;
  withdraw(gesture.member);
  const card = cardFor(gesture);
  one("#suggestions").append(card);
  const mark = one(`#region-marks [data-action="${action}"]`);
  const target = mark && spot(mark.dataset.spot);
  shown.set(gesture.member, { action, card, marker: target && placeMarker(target, gesture) });
});

when("painted", () => {
  for (const [member, { action }] of shown) {
    if (!listed(action)) withdraw(member);
  }
});
