// Dice to keep: tapping them picks which of the offered rerolls is on show.

import { messageText } from "./messages.js";
import { all, onClick, one, toast, when } from "./page.js";

let chosen = "";

const rerolls = () => all("[data-keeps]");
const keptBy = (button) => button.dataset.keeps.split(" ").filter(Boolean);
const current = () =>
  rerolls().find((button) => button.value === chosen) ?? one("[data-keeps][data-likeliest]");

function draw() {
  const shown = current();
  for (const button of rerolls()) button.hidden = button !== shown;
  for (const die of all("[data-die]")) {
    die.disabled = !shown;
    die.dataset.label = messageText("die-kept");
    if (shown) die.setAttribute("aria-pressed", keptBy(shown).includes(die.dataset.die));
    else die.removeAttribute("aria-pressed");
  }
}

export function keepFor(id) {
  chosen = id;
  draw();
}

onClick("[data-die]", (die) => {
  const kept = new Set(keptBy(current()));
  if (!kept.delete(die.dataset.die)) kept.add(die.dataset.die);
  const wanted = rerolls().find((button) => button.dataset.keeps === [...kept].sort().join(" "));
  if (wanted) keepFor(wanted.value);
  else toast(messageText("reroll-one"));
});

when("painted", draw);
