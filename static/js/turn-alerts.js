// Telling someone that it is their turn or vote: the tab's title, a chime, and a notification if
// asked for.

import { messageText } from "./messages.js";
import { all, onClick, one, when } from "./page.js";
import { chime } from "./sounds.js";
import { recall, remember } from "./storage.js";

// A turn may pass to and fro within moments, as when others may answer it.
const CHIME_AT_MOST_EVERY_MS = 6000;
const plainTitle = document.title;

let lastReason;
let chimedAt = -Infinity;
let notification;
let unsupported = !("Notification" in window);

/** Why no notification can be shown, as named in the menu. Empty if one can. */
function obstacle() {
  if (!isSecureContext) return "insecure";
  if (unsupported) return "unsupported";
  return Notification.permission === "denied" ? "denied" : "";
}

const wantsNotifications = () =>
  !obstacle() && Notification.permission === "granted" && Boolean(recall("notify"));

function drawSettings() {
  // Reading the permission is slow, so it is read only while the menu is open.
  if (!one("dialog[open] #menu-alerts")) return;
  one("#sounds").checked = !recall("muted");
  one("#notify").checked = wantsNotifications();
  one("#notify").disabled = Boolean(obstacle());
  for (const note of all("[data-obstacle]")) note.hidden = note.dataset.obstacle !== obstacle();
}

function notify(title, body) {
  try {
    notification = new Notification(title, {
      body,
      tag: location.pathname,
      icon: one("link[rel=icon]").href,
    });
    notification.onclick = () => window.focus();
  } catch {
    // Chrome on Android has the class, but will not let a page make one.
    unsupported = true;
  }
}

/**
 * Why the table waits for this page, as a message's key, and its question. Nothing if it does not.
 */
function currentAlert() {
  const ballot = one("[data-your-vote] [data-question]");
  if (ballot) return { reason: "your-vote", question: ballot.textContent };
  const prompt = one("[data-your-turn]");
  if (!prompt || one("#paused")) return undefined;
  const awaited = one("#table").dataset.awaited.split(" ");
  if (awaited.every((seat) => one(`[data-played-for="${seat}"]`))) return undefined;
  return { reason: "your-turn", question: prompt.textContent };
}

function alertPlayer(question) {
  if (performance.now() - chimedAt > CHIME_AT_MOST_EVERY_MS) {
    chimedAt = performance.now();
    chime();
  }
  if (document.hidden && wantsNotifications()) notify(document.title, question);
}

when("painted", () => {
  const { reason = "", question } = currentAlert() ?? {};
  document.title = reason ? `${messageText(reason)} · ${plainTitle}` : plainTitle;
  if (reason !== lastReason && lastReason !== undefined) {
    notification?.close();
    if (reason) alertPlayer(question);
  }
  lastReason = reason;
  drawSettings();
});

document.addEventListener("visibilitychange", () => document.hidden || notification?.close());
window.addEventListener("storage", drawSettings);
onClick('[data-opens="table-dialog"]', drawSettings);

document.addEventListener("change", async ({ target }) => {
  if (target.id === "sounds") {
    remember("muted", !target.checked);
    chime();
  } else if (target.id === "notify") {
    remember("notify", target.checked);
    if (target.checked && (await Notification.requestPermission()) === "granted") {
      notify(plainTitle, messageText("sample-notification"));
    }
    drawSettings();
  }
});
