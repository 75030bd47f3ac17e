// One guard for taps, on buttons and on the board. A button that has just appeared, changed or been
// pressed takes no tap for a moment, since that tap was meant for what was there before.

import { all, allOf, one, when } from "./page.js";

const DOUBLE_TAP_MS = 500;
const CHANGED_MS = 400;
// Nobody is watching for a button to be replaced when they have pressed nothing.
const SURPRISE_MS = 800;
const FINGER_PX = 12;

// Those that send something to the table. Asking for a hint changes nothing.
const BUTTONS = `#room :is(button[name=offer], button[hx-vals], form[hx-vals] > button,
  [data-suggests], [data-next-game]):not([data-unguarded] *)`;
// Any of these is guarded when it comes up under a finger. One that stays may be tapped fast.
const CONTROLS = "#room :is(button, [data-button], a[href])";
const FOLDED_AWAY = "details:not([open]) *, dialog:not([open]) *, [hidden]";
const MOVE_IS_DONE = '{"done":"act"}';

/** By button: when its latest guard began, and when it ends. */
const guards = new WeakMap();
/** The buttons whose guard may still last. */
const watched = new Set();
let lifting;

/** When each finger came down whose click is still to come. A slow page may have several. */
let pointerDowns = [];
let tapBeganAt;
let lastTap;
let focusedAt = 0;
/** The button that the latest click was on, if any. */
let pressed;
/** The button whose command awaits its reply. */
let sent;
/** The buttons as they were before the frame that is being drawn. */
let earlier;

const isGuarded = (button, time = performance.now()) => time < (guards.get(button)?.until ?? 0);

function setGuard(button, until) {
  guards.set(button, { since: performance.now(), until });
  watched.add(button);
}

function extend(button, until) {
  if (until > (guards.get(button)?.until ?? 0)) setGuard(button, until);
}

function measure(kind) {
  return allOf("button", "[data-button]", "a")
    .filter((button) => button.matches(kind) && !button.matches(FOLDED_AWAY))
    .map((button) => ({ button, box: button.getBoundingClientRect() }))
    .filter(({ box }) => box.width);
}

const survey = () =>
  measure(BUTTONS).map(({ button, box }) => ({
    button,
    box,
    label: button.textContent,
    command: button.value || button.getAttribute("hx-vals"),
  }));

const covers = (box, x, y, margin = 0) =>
  x >= box.left - margin &&
  x <= box.right + margin &&
  y >= box.top - margin &&
  y <= box.bottom + margin;
const coversMiddleOf = (box, other) =>
  covers(box, other.x + other.width / 2, other.y + other.height / 2);

function isUnchanged(was, now) {
  // One's own move renews every id, but only the button that made it now means something else.
  const sameCommand =
    was.command === now.command || (sent?.name === "offer" && was.button !== sent);
  return sameCommand && was.label === now.label && coversMiddleOf(now.box, was.box);
}

function guardIfChanged(now) {
  if (earlier.some((was) => isUnchanged(was, now))) return;
  const surprising =
    !sent &&
    earlier.some((was) => coversMiddleOf(was.box, now.box) || coversMiddleOf(now.box, was.box));
  extend(now.button, performance.now() + (surprising ? SURPRISE_MS : CHANGED_MS));
}

/** Says so on each guarded button, for assistive tools and for programs that drive the page. */
function draw() {
  for (const button of watched) {
    if (!isGuarded(button)) watched.delete(button);
    else if (!button.hasAttribute("aria-disabled")) button.setAttribute("aria-disabled", "true");
  }
  // A copy of a guarded button has the attribute too.
  for (const button of all("[aria-disabled]")) {
    if (!watched.has(button) && button.matches(CONTROLS)) button.removeAttribute("aria-disabled");
  }
  clearTimeout(lifting);
  const ends = [...watched].map((button) => guards.get(button).until);
  if (ends.length) lifting = setTimeout(draw, Math.min(...ends) - performance.now());
}

const controlsUnder = ({ clientX, clientY }) =>
  measure(CONTROLS).filter(({ box }) => covers(box, clientX, clientY, FINGER_PX));

function review(time = performance.now()) {
  if (earlier) survey().forEach(guardIfChanged);
  const mayBeDouble = lastTap && time < lastTap.time + DOUBLE_TAP_MS;
  for (const { button } of mayBeDouble ? controlsUnder(lastTap) : []) {
    if (button.matches(BUTTONS) || !lastTap.inSight.includes(button))
      extend(button, lastTap.time + DOUBLE_TAP_MS);
  }
  draw();
}

/** For a button that a script has just put forward. */
export function guard(button) {
  setGuard(button, performance.now() + CHANGED_MS);
  draw();
}

/** Presses a button on behalf of a tap somewhere else, under that button's guard. */
export function pressByTap(button) {
  if (!isGuarded(button, tapBeganAt)) button.click();
}

// A click that comes from a key has no count.
const isTap = (event) => event.isTrusted && event.detail > 0;

function takePointerDown(click) {
  const own = pointerDowns.filter((time) => time <= click.timeStamp).pop();
  pointerDowns = pointerDowns.filter((time) => time > click.timeStamp);
  // A screen reader may click without a pointer.
  return own ?? click.timeStamp;
}

function isSecondTap({ clientX, clientY }) {
  const isSoon = lastTap && tapBeganAt - lastTap.time < DOUBLE_TAP_MS;
  return (
    isSoon && Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) <= 2 * FINGER_PX
  );
}

/** A mouse goes through a guarded button, to what holds it. */
function buttonOf(event) {
  const isBeneath = ({ button, box }) =>
    event.target.contains(button) && covers(box, event.clientX, event.clientY);
  return (
    event.target.closest(CONTROLS) ??
    (isTap(event) ? measure(CONTROLS).find(isBeneath)?.button : undefined)
  );
}

function noteTap({ clientX, clientY, target }) {
  const isUncovered = ({ button, box }) =>
    button.contains(target) ||
    button.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
  const uncovered = controlsUnder({ clientX, clientY })
    .filter(isUncovered)
    .map(({ button }) => button);
  const inSight = uncovered.filter((button) => !isGuarded(button, tapBeganAt));
  lastTap = {
    clientX,
    clientY,
    inSight,
    time: performance.now(),
    onBoard: Boolean(target.closest("#board")),
  };
}

function isStray(event) {
  const button = buttonOf(event);
  if (!event.isTrusted) return false;
  if (!isTap(event)) return isGuarded(button) && focusedAt <= guards.get(button).since;
  if (button) return isGuarded(button, tapBeganAt);
  // It would take back what the first tap did on the board, or close the dialog that it opened.
  const bothOnBoard = lastTap?.onBoard && event.target.closest("#board");
  return Boolean(bothOnBoard || event.target.matches("dialog")) && isSecondTap(event);
}

// These come before every other listener.
const first = (type, listener) => window.addEventListener(type, listener, { capture: true });

first("pointerdown", (event) => {
  pointerDowns.push(event.timeStamp);
});

// Whoever moves the focus to a button has seen it.
first("focusin", () => {
  focusedAt = performance.now();
});

// A key that is held down would press whatever comes next.
first("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target.closest("button"))
    event.preventDefault();
});

first("click", (event) => {
  if (isTap(event)) tapBeganAt = takePointerDown(event);
  review(isTap(event) ? tapBeganAt : undefined);
  // Again once the click has opened or closed what it does. A command's answer will see to that.
  setTimeout(() => (sent ? draw() : review()));
  if (isStray(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    // However long a finger drums, it does not confirm a risk.
    if (isTap(event) && isSecondTap(event) && one("#stakes")) noteTap(event);
    return;
  }
  pressed = event.target.closest(BUTTONS);
  if (isTap(event)) noteTap(event);
  if (pressed && event.isTrusted) extend(pressed, performance.now() + DOUBLE_TAP_MS);
});

document.addEventListener("htmx:ws:after:message:outgoing", () => {
  sent = pressed ?? sent;
});

when("reply", () => {
  sent = undefined;
});

document.addEventListener("htmx:ws:before:message:incoming", ({ detail }) => {
  // It comes between a move and the frame that shows it, and changes nothing.
  if (detail.message.data !== MOVE_IS_DONE) earlier = survey();
});

// On the window, to come after the scripts that add buttons of their own.
window.addEventListener("htmx:ws:after:message:incoming", () => {
  if (earlier) review();
  earlier = undefined;
});

// What a roll has brought up waits until the dice lie still.
when("rolled", (duration) => {
  for (const button of watched) {
    if (isGuarded(button) && button.matches(BUTTONS)) extend(button, performance.now() + duration);
  }
  draw();
});

// The tap that led to this page may have a second half too.
for (const { button } of survey()) extend(button, performance.now() + CHANGED_MS);
draw();
