// A waiting player picks one of the awaited player's moves, as if it were their own, to suggest it.

import { send } from "./connection.js";
import { messageText } from "./messages.js";
import { emit, onClick, one, toast, when } from "./page.js";
import { inSight } from "./panels.js";

let listedAt;
let justOpened = false;

const isOn = () => Boolean(one("#table[data-ui-suggesting]"));

function fetchChoices() {
  listedAt = one("#table").dataset.move;
  send({ do: "list-suggestible" });
}

function stop() {
  const hadFocus = Boolean(
    document.activeElement?.closest("#suggesting, #suggest-dialog, #preview"),
  );
  one("#table").removeAttribute("data-ui-suggesting");
  one("#suggest-dialog").close();
  one("#suggestible").replaceChildren();
  one("#suggestible-marks").replaceChildren();
  if (hadFocus) (inSight(one("#suggest")) ?? one("[data-prompt]")).focus();
  emit("painted");
}

onClick("#suggest", () => {
  one("#table").setAttribute("data-ui-suggesting", "");
  justOpened = true;
  fetchChoices();
});
onClick("#stop-suggesting", stop);
onClick("[data-suggests]", (button) => send({ do: "suggest", offer: button.value }));

function showChoices() {
  if (!isOn() || !one("#suggestible").childElementCount) return stop();
  emit("painted");
  if (!justOpened) return;
  justOpened = false;
  one("#suggesting button").focus();
  if (!one("#suggestible-marks [data-mark]:not([data-side-offer])"))
    one("#suggest-dialog").showModal();
}

when("reply", ({ done }) => {
  if (done === "list-suggestible") showChoices();
  if (done === "suggest") {
    stop();
    toast(messageText("suggestion-sent"));
  }
});

when("painted", () => {
  if (!isOn()) return;
  if (!one("#suggest")) stop();
  else if (listedAt !== one("#table").dataset.move) fetchChoices();
});
