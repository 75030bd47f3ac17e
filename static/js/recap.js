// Notes the last move that was in view, and on a return asks what has happened since.

import { send } from "./connection.js";
import { one, onClick, when } from "./page.js";
import { recall, remember } from "./remembered.js";

const SEEN = `seen:${location.pathname}`;

let wasAway = true;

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

// It lies over the board, so it gives way as soon as play goes on there.
onClick("button[name=offer], #suggest, #board", close);
when("reply", ({ hint }) => hint && close());
onClick("#close-recap", () => {
  close();
  one("#region-prompt").focus();
});
