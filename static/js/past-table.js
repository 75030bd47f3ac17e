// A table as it stood after some move. The server draws each one.

import "./layout.js";
import "./beacons.js";
import { actOut, caption } from "./cues.js";
import { frameDecision } from "./framing.js";
import "./forms.js";
import { all, copies, emit, one, when } from "./page.js";
import "./panels.js";
import "./scroll-signs.js";
import "./table-flags.js";
import { explainedAt, hideTip, showTip } from "./tips.js";

export const shown = () => Number(one("#table").dataset.move);

/** Tells of the move on show, and returns how long that takes. Only a step forward is acted out. */
export function tell(stepped) {
  const story = one("#story");
  const passage = one(`#told-${shown()}`);
  story.scrollTop = story.scrollHeight;
  one("#announcer").replaceChildren(...copies(passage ? all("p", passage) : []));
  if (stepped && passage) return actOut(passage);
  caption(story.lastElementChild);
  frameDecision();
  return 0;
}

export async function fetchMove(move) {
  const response = await fetch(`${location.pathname}/content?move=${move}`);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

export async function showMove(text, stepped) {
  const content = one("#content");
  await htmx.swap({ text, sourceElement: content, target: content, swap: "innerMorph" });
  hideTip();
  emit("painted");
  return tell(stepped);
}

// After the start, the opening would only hide the board.
when("painted", () => {
  const isOpening = shown() === 0 && !one("#catching-up");
  one("#start-card")?.toggleAttribute("data-ui-dismissed", !isOpening);
});

when("tap", (event) => {
  const thing = explainedAt(event);
  if (thing) showTip(thing);
});
