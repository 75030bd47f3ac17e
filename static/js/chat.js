// Saying something. A line leaves the box at once, so that no late reply touches what is being typed.
// It waits below the chat until the server has it, and goes back to the box if it is refused.

import { editBetweenWords } from "./composing.js";
import { ask, isLive, NOT_SENT } from "./connection.js";
import { clearToast, one, toast, when } from "./page.js";

const unsent = [];
let isSending = false;

const newestLine = () => Number(one("#chat").lastElementChild?.id.split("-")[1] ?? -1);

function draw() {
  const list = one("#chat-unsent");
  if (!unsent.length && !list.hasChildNodes()) return;
  list.replaceChildren(...unsent.map(({ text }) => Object.assign(document.createElement("li"), { textContent: text, dir: "auto" })));
  one("#chat").scrollTop = one("#chat").scrollHeight;
}

function giveBack({ text }) {
  editBetweenWords(one("#chat-text"), (typed) => (typed ? `${text} ${typed}` : text));
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  while (unsent.length && isLive()) {
    const [line] = unsent;
    // By this the server knows a line that is sent again because its reply was lost.
    line.after ??= newestLine();
    const reply = await ask({ do: "say", ...line });
    if (!reply) break;
    unsent.shift();
    if (reply.refused) giveBack(line);
    draw();
  }
  isSending = false;
}

document.addEventListener("submit", (event) => {
  if (event.target.id !== "chat-form") return;
  event.preventDefault();
  const field = one("#chat-text");
  if (!field.value) return;
  if (!one("#offline").hidden) return toast(NOT_SENT);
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
