// Tabs, dialogs and menus.

import { all, onClick, one, when } from "./page.js";

export const narrow = matchMedia("(max-width: 860px)");

export function openPanel() {
  const chosen = one("#table")?.dataset.uiPanel;
  if (narrow.matches) return chosen;
  return chosen === "chat" ? "chat" : "story";
}

function markTabs() {
  for (const tab of all("[data-shows]")) {
    const open = tab.dataset.shows === openPanel();
    tab.setAttribute("aria-expanded", open);
    if (open) delete tab.dataset.uiUnread;
  }
}

when("painted", markTabs);
narrow.addEventListener("change", markTabs);

onClick("[data-shows]", (tab) => {
  const closing = narrow.matches && openPanel() === tab.dataset.shows;
  one("#table").dataset.uiPanel = closing ? "" : tab.dataset.shows;
  markTabs();
  for (const feed of all("[data-feed]")) feed.scrollTop = feed.scrollHeight;
});

onClick("[data-opens]", (button) => document.getElementById(button.dataset.opens).showModal());

onClick("[data-dismisses]", (button) => {
  document.getElementById(button.dataset.dismisses).toggleAttribute("data-ui-dismissed", true);
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("dialog")) target.close();
  for (const menu of all("[data-menu][open]")) {
    if (!menu.contains(target)) menu.open = false;
  }
});

document.addEventListener("submit", ({ submitter }) => {
  if (submitter?.name !== "offer") return;
  submitter.closest("dialog")?.close();
  submitter.closest("[data-menu]")?.removeAttribute("open");
});
