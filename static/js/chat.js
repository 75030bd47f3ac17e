// Sending chat lines. The field is cleared at once, so that no late reply changes what is being
// typed. A line waits below the chat until the server has it, and returns to the field if refused.

import { ask, isLive } from "./connection.js";
import { editBetweenWords } from "./input-method.js";
import { messageText } from "./messages.js";
import { clearToast, one, toast, when } from "./page.js";

const unsent = [];
let isSending = false;

const newestLine = () => Number(one("#chat").lastElementChild?.id.split("-")[1] ?? -1);

function unsentItem({ text }) {
  const item = Object.assign(document.createElement("li"), { textContent: text, dir: "auto" });
  item.dataset.label = messageText("sending");
  return item;
}

function draw() {
  const list = one("#chat-unsent");
  if (!unsent.length && !list.hasChildNodes()) return;
  list.replaceChildren(...unsent.map(unsentItem));
  one("#chat").scrollTop = one("#chat").scrollHeight;
}

function putBackInField({ text }) {
  editBetweenWords(one("#chat-text"), (typed) => (typed ? `${text} ${typed}` : text));
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  while (unsent.length && isLive()) {
    const [line] = unsent;
    // With `after`, the server can recognise a line that is sent again because its reply was lost.
    line.after ??= newestLine();
    const reply = await ask({ do: "say", ...line });
    if (!reply) break;
    unsent.shift();
    if (reply.refused) putBackInField(line);
    draw();
  }
  isSending = false;
}

document.addEventListener("submit", (event) => {
  if (event.target.id !== "chat-form") return;
  event.preventDefault();
  const field = one("#chat-text");
  if (!field.value) return;
  if (!one("#offline").hidden) return toast(messageText("not-sent"));
  clearToast();
  unsent.push({ text: field.value, name: one("#chat-name")?.value });
  field.value = "";
  draw();
  sendAll();
});

when("painted", () => {
  draw();
  sendAll();
});
