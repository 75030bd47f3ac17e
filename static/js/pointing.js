// Pointing at the board: with the Point tool, a long press or an Alt-click.

import { send } from "./connection.js";
import { nameOf } from "./markers.js";
import { compareTexts, messageText } from "./messages.js";
import { all, onClick, one, toast } from "./page.js";
import { inSight } from "./panels.js";
import { foldStage } from "./stage.js";

const LONG_PRESS_MS = 550;
const DRAG_PX = 8;

let pressed;
let pressTimer;
let pointedByPress = false;

const isArmed = () => one("#point-bar")?.hidden === false;
const hasMoved = ({ clientX, clientY }) =>
  Boolean(pressed) && Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) >= DRAG_PX;

function listSpots() {
  const named = all("#board [data-at][data-name]");
  const options = named.map((element) => new Option(nameOf(element), element.dataset.at));
  options.sort((a, b) => compareTexts(a.text, b.text));
  one("#point-list").replaceChildren(new Option(messageText("choose-spot"), ""), ...options);
}

function arm(armed) {
  const hadFocus = one("#point-bar").contains(document.activeElement);
  one("#point-bar").hidden = !armed;
  one("#table").toggleAttribute("data-ui-pointing", armed);
  if (armed) foldStage();
  if (armed) listSpots();
  else if (hadFocus) inSight(one("#point")).focus();
}

function pointAt(spot) {
  if (!spot) return toast(messageText("point-at-something"));
  send({ do: "point", spot });
  arm(false);
}

/** A token without a name of its own stands for the space that it lies on. */
function spotUnder({ clientX, clientY }) {
  const layers = document.elementsFromPoint(clientX, clientY);
  const thing = layers
    .map((layer) => layer.closest("#board :is([data-at], [data-on])"))
    .find(Boolean);
  return thing?.dataset.at ?? thing?.dataset.on;
}

onClick("[data-arms-pointer]", (_, event) => {
  arm(!isArmed());
  if (isArmed() && event.detail === 0) one("#point-list").focus();
});
onClick("#point-listed", () => pointAt(one("#point-list").value));
document.addEventListener("keydown", ({ key }) => key === "Escape" && isArmed() && arm(false));

// All of these capture, to come before the camera and the choosing of a move.
const before = (type, listener) => document.addEventListener(type, listener, { capture: true });

before("pointerdown", (event) => {
  clearTimeout(pressTimer);
  pressed = event;
  pointedByPress = false;
  if (!event.target.closest("#board") || event.pointerType === "mouse" || !event.isPrimary) return;
  pressTimer = setTimeout(() => {
    pointedByPress = true;
    pointAt(spotUnder(event));
  }, LONG_PRESS_MS);
});
before("pointermove", (event) => hasMoved(event) && clearTimeout(pressTimer));
before("pointerup", () => clearTimeout(pressTimer));
before("pointercancel", () => clearTimeout(pressTimer));
before("contextmenu", (event) => {
  if (event.target.closest("#board") && pressed?.pointerType === "touch") event.preventDefault();
});

before("click", (event) => {
  if (!event.target.closest("#board") || !(pointedByPress || event.altKey || isArmed())) return;
  event.stopPropagation();
  if (!pointedByPress && !hasMoved(event)) pointAt(spotUnder(event));
  pointedByPress = false;
});
