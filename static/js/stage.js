// Raises the stage while it holds a scene, and folds it away when the board is needed.

import { all, emit, onClick, one, when } from "./page.js";

const LINGER_MS = 4500;
// Someone who is to choose a place is not kept waiting.
const GLIMPSE_MS = 1200;

let known;
let isNew = false;
let neededBoard = false;
/** "raised", "folded" or "cleared". It holds until there are other scenes. */
let wish;
let lingering;
/** A finished scene that has left does not return after whatever came between. */
let cleared;

const scenes = () => all("#scene [data-scene]");
const isOver = () => scenes().length > 0 && scenes().every((scene) => "over" in scene.dataset);
const needsBoard = () => Boolean(one("[data-mark]:not([data-side-offer])") ?? one("#ending"));

export const isRaised = () => one("#table").dataset.uiStage === "raised";

function draw() {
  const [table, [scene]] = [one("#table"), scenes()];
  const unasked = isOver() ? "cleared" : "folded";
  const wanted = wish ?? (needsBoard() ? unasked : "raised");
  const state = scene && wanted !== "cleared" ? wanted : undefined;
  one("[data-stage-title]").textContent = scene?.dataset.scene ?? "";
  one("#fold-stage").setAttribute("aria-expanded", state === "raised");
  if (state === table.dataset.uiStage) return;
  if (state) table.dataset.uiStage = state;
  else delete table.dataset.uiStage;
  emit("staged");
}

function setWish(state) {
  clearTimeout(lingering);
  [wish, lingering] = [state, undefined];
  if (state === "cleared") cleared = known;
  draw();
}

when("painted", () => {
  if (!one("#table")) return;
  // Dice are drawn, and so are no part of the text.
  const faces = all("#scene [role=img]").map((die) => die.getAttribute("aria-label"));
  const shown = [one("#scene").textContent, ...faces].join();
  const needHasChanged = needsBoard() !== neededBoard;
  const isFirst = known === undefined;
  isNew = shown !== known;
  [known, neededBoard] = [shown, needsBoard()];
  if (!isOver() && one("#scene [data-side]")) cleared = undefined;
  if (isNew && isOver() && shown === cleared) setWish("cleared");
  // Someone who comes to take their turn wants the board, and not the last player's fight.
  else if (isFirst && isOver() && one("[data-your-turn]")) setWish("folded");
  else if (isNew || (needHasChanged && !isOver())) setWish(undefined);
  else draw();
});

/** For a move that is acted out: a fight's last roll is seen, whatever comes next. */
export function raiseFinishedScene() {
  if (isNew && isOver() && wish !== "cleared") setWish("raised");
}

export const hasNewScene = () => isNew && isRaised();

when("acted", () => {
  if (!isOver() || !isRaised() || lingering) return;
  const stay = needsBoard() ? GLIMPSE_MS : LINGER_MS;
  lingering = setTimeout(setWish, one("#ending") ? 0 : stay, "cleared");
});

/** For whatever is about to be shown on the board. */
export function foldStage() {
  if (isRaised()) setWish(isOver() ? "cleared" : "folded");
}

onClick("#fold-stage", () => (isRaised() ? foldStage() : setWish("raised")));
when("tap", foldStage);

// What follows the last roll, such as nightfall, happens on the board.
let hasRolled = false;
when("painted", () => {
  hasRolled = false;
});
when("cue", ({ type }) => {
  hasRolled ||= type === "Tumble";
  if (isOver() && (type === "Scene" || (type === "Travel" && hasRolled))) foldStage();
});
