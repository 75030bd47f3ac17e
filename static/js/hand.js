// In an open hand, puts each card's offers under it. They are copies of a menu's buttons.

import { all, copies, one, when } from "./page.js";

function showOffers() {
  for (const place of all("[data-plays]")) {
    const menu = place.closest("dialog[open] [data-hand]")?.dataset.hand;
    const listed = menu ? all(`#menu-${menu} [data-action]`) : [];
    const offers = listed.filter((offer) => one(`[href$="#${place.dataset.plays}"]`, offer));
    const ids = (buttons) => buttons.map(({ value }) => value).join();
    if (ids(offers) !== ids(all("button", place))) place.replaceChildren(...copies(offers));
  }
}

when("painted", showOffers);
document.addEventListener("click", showOffers);
