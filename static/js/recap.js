// Notes the last move that was in view, and on a return asks what has happened since.

import { send } from "./connection.js";
import { isDesk, onClick, one, when } from "./page.js";
import { recall, remember } from "./storage.js";

const SEEN = `seen:${location.pathname}`;
const READING_MS = 15000;

let wasAway = true;
let wasOurTurn = false;
let shown;

function noteWhatIsSeen() {
  if (document.hidden) wasAway = true;
  if (document.hidden || !one("#room[data-ui-live] #table")) return;
  const [seen, move] = [recall(SEEN), Number(one("#table").dataset.move)];
  if (wasAway && move > (seen ?? 0) && !one("#ending")) send({ do: "sum-up", seen });
  wasAway = false;
  remember(SEEN, move);
}

when("painted", noteWhatIsSeen);
document.addEventListener("visibilitychange", noteWhatIsSeen);
document.addEventListener("htmx:ws:close", () => {
  wasAway = true;
});

const close = () => one("#recap").replaceChildren();

function noteArrival(summary) {
  shown = { summary, since: Date.now(), move: one("#table").dataset.move };
  // Folded to its title, it hides fewer of the spaces that are to be tapped.
  if (!isDesk() && one("[data-mark]:not([data-side-offer]), #scene [data-scene]"))
    summary.open = false;
}

// Closes the recap after our own move, which may come from another device. Other people's moves
// close it only after time to read.
function closeIfOutdated() {
  const summary = one("[data-recap]");
  if (!summary) return;
  if (summary !== shown?.summary) noteArrival(summary);
  const move = one("#table").dataset.move;
  if (move !== shown.move && (wasOurTurn || Date.now() - shown.since > READING_MS)) close();
  shown.move = move;
  wasOurTurn = Boolean(one("[data-your-turn]"));
}

when("reply", closeIfOutdated);
when("painted", closeIfOutdated);

// It lies over the board, so it gives way as soon as play goes on there.
onClick("button[name=offer], #suggest, #board", close);
when("reply", ({ hint }) => hint && close());
onClick("#close-recap", () => {
  close();
  one("[data-prompt]").focus();
});
