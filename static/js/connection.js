// htmx reconnects a socket that closes. This notices one that has merely gone silent,
// says so on the page, and turns incoming frames into the page's events.

import { messageText } from "./messages.js";
import { emit, one, toast } from "./page.js";

const PING_AFTER_MS = 10000;
const ANSWER_WITHIN_MS = 5000;
const WAIT_FOR_SOCKET_MS = 2000;
const TOO_BIG = 1009;
const RESTARTING = 1012;
const RELOAD_PAGE = 4000;
const RECONNECT_MS = 500;
const HAND_OVER_MS = 50;

let connection;
let silenceTimer;
let nextPing;
const waitingForSocket = [];
/** Why the server closed the latest socket, if it said. */
let closingReason;
/** A callback for each command that awaits its reply. Replies come in order. */
const unanswered = [];

const isOpen = () => connection?.socket?.readyState === WebSocket.OPEN;

export const isLive = () => isOpen() && one("#room").hasAttribute("data-ui-live");

const nextReply = () => new Promise((resolve) => unanswered.push(resolve));

function showOffline() {
  one("#offline").textContent = closingReason ?? messageText("connection-lost");
  one("#offline").hidden = false;
}

function expectAnswer() {
  silenceTimer ??= setTimeout(() => {
    silenceTimer = undefined;
    // close() would wait for the other side, which is gone.
    connection.socket.dispatchEvent(new CloseEvent("close", { code: 1006 }));
  }, ANSWER_WITHIN_MS);
}

function stopExpecting() {
  clearTimeout(silenceTimer);
  silenceTimer = undefined;
}

/** Over an open socket. Gives the reply, or nothing if the connection is lost first. */
export function ask(command) {
  connection.socket.send(JSON.stringify(command));
  expectAnswer();
  return nextReply();
}

/** For a command that no form or button holds. */
export function send(command) {
  if (isOpen()) ask(command);
  else toast(messageText("not-sent"));
}

/** Anything that arrives shows the connection to be alive, so a busy table sends no pings. */
function pingLater() {
  clearTimeout(nextPing);
  nextPing = setTimeout(ping, PING_AFTER_MS);
}

function ping() {
  pingLater();
  if (!connection || document.hidden) return;
  if (isOpen()) ask({ do: "ping" });
  if (connection.socket?.readyState <= WebSocket.OPEN) expectAnswer();
}

pingLater();
document.addEventListener("visibilitychange", ping);
window.addEventListener("online", ping);
window.addEventListener("pageshow", ping);

document.addEventListener("htmx:ws:before:connection", (event) => {
  connection = event.detail.connection;
  closingReason = undefined;
  // Safari cannot unpack gzip before 16.4, and is sent plain text.
  if (!window.DecompressionStream) return;
  const address = new URL(connection.url);
  address.searchParams.set("gzip", "");
  connection.url = address.href;
});

// A large frame comes in gzip. htmx holds back the next until this one is swapped in.
document.addEventListener(
  "htmx:ws:before:message:incoming",
  ({ detail: { message, waitUntil } }) => {
    if (typeof message.data === "string") return;
    const unpacked = new Response(
      message.data.stream().pipeThrough(new DecompressionStream("gzip")),
    );
    waitUntil(
      unpacked.text().then((text) => {
        message.data = text;
      }),
    );
  },
);

document.addEventListener("htmx:ws:close", (event) => {
  stopExpecting();
  if (event.detail.code === RELOAD_PAGE) location.reload();
  // When a server stops, another may be ready to take its pages.
  const delay = event.detail.code === RESTARTING ? HAND_OVER_MS : RECONNECT_MS;
  event.detail.connection.config.reconnectDelay = delay;
  const reply = event.detail.code === TOO_BIG ? { refused: messageText("too-long") } : undefined;
  if (reply) toast(reply.refused);
  for (const answer of unanswered.splice(0)) answer(reply);
  showOffline();
  one("#room").removeAttribute("data-ui-live");
  emit("reply", {});
});

document.addEventListener("htmx:ws:before:message:outgoing", ({ detail }) => {
  if (isOpen()) return;
  // A click just after loading should not be lost. An action's id works once, so it is safe late.
  const opened = new Promise((resolve) => {
    waitingForSocket.push(resolve);
    setTimeout(resolve, WAIT_FOR_SOCKET_MS);
  });
  detail.waitUntil(
    opened.then(() => {
      if (isOpen()) return;
      detail.cancelled = true;
      emit("reply", {});
      toast(messageText("not-sent"));
    }),
  );
});

document.addEventListener("htmx:ws:after:message:outgoing", () => {
  expectAnswer();
  nextReply();
});

document.addEventListener("htmx:ws:after:message:incoming", ({ detail }) => {
  const frame = detail.message.data;
  const message = frame.startsWith("{") ? JSON.parse(frame) : undefined;
  if (message?.signal === "closing") {
    closingReason = message.reason;
    showOffline();
    return;
  }
  stopExpecting();
  pingLater();
  connection = detail.connection;
  one("#offline").hidden = true;
  one("#room").setAttribute("data-ui-live", "");
  for (const resume of waitingForSocket.splice(0)) resume();
  if (message) {
    if (!message.signal) unanswered.shift()?.(message);
    emit(message.signal ?? "reply", message);
  } else {
    emit("painted");
  }
});
