// Taking an offer on the board: tap a piece if there is a choice of them, tap a spot, confirm.
// An offer with stakes is confirmed in the same way, wherever it is pressed.

import { closeMenuOf, offerButton, returnTo, showConfirmation, stakesOf } from "./confirmation.js";
import { finishActing, skipScene } from "./cues.js";
import { frameDecision, reveal } from "./framing.js";
import { centreOf } from "./geometry.js";
import { pressByTap } from "./guard.js";
import { all, onClick, one, when } from "./page.js";
import { foldStage } from "./stage.js";
import { flagTable } from "./table-flags.js";
import { explainedAt, explanationOf, hideTip, showTip } from "./tips.js";

// Half of a 44 px target. A space may be drawn smaller, so the nearest control takes the tap.
const REACH_PX = 22;
const SAME_SPOT_PX = 8;

let piece = "";
let pickedByHand = false;
let action = "";
let offered = "";

const marks = () => all("[data-mark]");
const isLit = (mark) => mark.dataset.piece === "" || mark.dataset.piece === piece;
const chosenMark = () => marks().find((mark) => mark.dataset.action === action && isLit(mark));

/** Where the picked piece can go, if there is just one such spot. */
function onlyWay() {
  const ways = marks().filter(
    (mark) => piece && mark.dataset.piece === piece && !mark.matches("[data-side-offer]"),
  );
  return ways.length === 1 ? ways[0] : undefined;
}

function distanceTo(control, point) {
  const { x, y } = centreOf(control);
  return Math.hypot(x - point.x, y - point.y);
}

/** Another piece that could be picked, but stands on the spot where this mark takes the tap. */
function pickAt(mark) {
  const others = all("[data-pick]").filter((pick) => pick.dataset.pick !== piece);
  return others.find((pick) => distanceTo(pick, centreOf(mark)) < SAME_SPOT_PX);
}

function cancel() {
  action = "";
  draw();
}

function backOut() {
  const given = action;
  cancel();
  returnTo(given);
}

onClick("#not-now", backOut);
// On the window, so that the key does not also close the menu that it brings back.
window.addEventListener("keydown", ({ key }) => key === "Escape" && action && backOut());
// Keeping other dice selects another offer, so the preview is out of date.
onClick("[data-die]", cancel);

function draw() {
  const chosen = chosenMark();
  for (const pick of all("[data-pick]"))
    pick.toggleAttribute("data-ui-chosen", pick.dataset.pick === piece);
  const lit = marks().filter(isLit);
  const litSpots = new Set(lit.map((mark) => mark.dataset.spot));
  const dear = lit.filter((mark) => mark.matches("[data-dear]"));
  const dearSpots = new Set(dear.map((mark) => mark.dataset.spot));
  one("#board").toggleAttribute("data-ui-choosing", Boolean(one("[data-priced]")));
  const here = one("#board [data-focus]")?.dataset.focus;
  for (const space of all("[data-space]")) {
    space.toggleAttribute("data-ui-here", space.dataset.at === here);
    space.toggleAttribute("data-ui-lit", litSpots.has(space.dataset.at));
    space.toggleAttribute("data-ui-dear", dearSpots.has(space.dataset.at));
    space.toggleAttribute("data-ui-chosen", space.dataset.at === chosen?.dataset.spot);
  }
  for (const mark of marks()) {
    mark.toggleAttribute("data-ui-lit", isLit(mark));
    mark.toggleAttribute("data-ui-chosen", mark === chosen);
    mark.toggleAttribute("data-ui-on-piece", Boolean(document.getElementById(mark.dataset.spot)));
  }
  one("#route").setAttribute("points", (chosen ?? onlyWay())?.dataset.route ?? "");
  for (const button of all("[data-main-offers] button"))
    button.toggleAttribute("data-ui-dismissed", Boolean(chosen) && button.value === action);
  // In the prompt, because a tip would cover the route.
  const destination =
    chosen?.dataset.piece === "" && one(`[data-space][data-at="${chosen.dataset.spot}"]`);
  showConfirmation(action, {
    explanation: destination ? explanationOf(destination) : "",
    isSideOffer: Boolean(chosen?.matches("[data-side-offer]")),
    coversPick: Boolean(chosen && pickAt(chosen)),
  });
  flagTable();
}

function choose(id) {
  const candidates = marks().filter((mark) => mark.dataset.action === id);
  const mark = candidates.find(isLit) ?? candidates[0];
  finishActing();
  action = id;
  piece = mark?.dataset.piece || piece;
  if (mark) foldStage();
  draw();
  reveal(mark);
}

/** Shows an action on the board, ready to confirm. False if it is not taken on the board. */
export function preview(id) {
  const isOnBoard = marks().some((mark) => mark.dataset.action === id);
  if (isOnBoard) choose(id);
  else cancel();
  return isOnBoard;
}

// It captures, to come before the button's form.
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button[name=offer]:not([data-confirm])");
    if (!button || !stakesOf(button.value)) return;
    event.preventDefault();
    choose(button.value);
    closeMenuOf(button);
  },
  { capture: true },
);

function controlNear(event) {
  const distance = (control) => distanceTo(control, { x: event.clientX, y: event.clientY });
  const inReach = (control) =>
    distance(control) <= Math.max(REACH_PX, control.getBoundingClientRect().width / 2);
  const lit = marks().filter(isLit);
  // Marks come first, so that they win a tie with a piece standing on the same space.
  const near = [
    ...lit.filter((mark) => !mark.matches("[data-priced]")),
    ...all("[data-pick]"),
  ].filter(inReach);
  const nearest = near.sort((a, b) => Math.round(distance(a) - distance(b)))[0];
  // A large space is taken anywhere on it, whatever stands there.
  const beneath = document.elementsFromPoint(event.clientX, event.clientY);
  const spot = beneath.find((layer) => layer.matches("[data-space]"))?.dataset.at;
  return (
    nearest ?? event.target.closest("[data-mark]") ?? lit.find((mark) => mark.dataset.spot === spot)
  );
}

function whyNot(forPiece, spot) {
  const fits = ({ dataset }) =>
    [forPiece, ""].includes(dataset.piece) && [spot, ""].includes(dataset.barred);
  return all("[data-barred]").find(fits)?.dataset.reason;
}

function tapPick(pick) {
  finishActing();
  // A second tap lets go, but the piece that the page chose by itself has not had a first one.
  piece = piece === pick.dataset.pick && pickedByHand ? "" : pick.dataset.pick;
  pickedByHand = true;
  action = onlyWay()?.dataset.action ?? "";
}

onClick("#pick-instead", () => {
  tapPick(pickAt(chosenMark()));
  draw();
});

function tapElsewhere(event) {
  action = "";
  const thing = explainedAt(event);
  if (!thing) return;
  const reason = whyNot(piece, thing.dataset.on ?? thing.dataset.at);
  showTip(thing, [explanationOf(thing), reason].filter(Boolean).join("\n"));
}

when("tap", (event) => {
  if (event.detail && skipScene()) return;
  // A click made by a script or an assistive tool has a target, but no useful position.
  const control =
    event.detail === 0 ? event.target.closest("[data-mark], [data-pick]") : controlNear(event);
  hideTip();
  if (!control) {
    tapElsewhere(event);
  } else if (control.matches("[data-pick]")) {
    tapPick(control);
  } else if (
    control.dataset.action === action &&
    event.detail &&
    !control.matches("[data-side-offer]")
  ) {
    pressByTap(one("[data-confirm]"));
  } else if (event.detail && control.matches("[data-at-once]")) {
    choose(control.dataset.action);
    one("[data-confirm]").click();
  } else {
    choose(control.dataset.action);
    if (control.matches("[data-side-offer]") && control.dataset.route === "" && explainedAt(event))
      showTip(explainedAt(event));
  }
  draw();
});

when("painted", () => {
  if (!one("#board")) return;
  const now = all("[data-mark]:not([data-side-offer])")
    .map((mark) => mark.dataset.action)
    .join();
  const stillOffered = marks().some((mark) => mark.dataset.action === action);
  if (now !== offered && !(stillOffered && piece)) {
    piece = one("[data-pick][data-first]")?.dataset.pick ?? "";
    pickedByHand = false;
  }
  if (!offerButton(action)) action = "";
  draw();
  if (now !== offered && !one("#table[data-ui-acting]")) frameDecision();
  offered = now;
});
