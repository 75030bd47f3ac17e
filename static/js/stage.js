// Raises the stage while it holds a scene, and folds it away when the board is needed.

import { all, emit, onClick, one, when } from "./page.js";

const LINGER_MS = 4500;

let scenes = "";
/** "raised" or "folded" if someone has said so, until the scenes change. */
let wish;
let lingering;

const shownScenes = () => all("#scene [data-scene]");
const needsBoard = () => Boolean(one("#region-marks [data-mark]:not([data-side-offer])"));

export const isRaised = () => one("#table").dataset.uiStage === "raised";

function draw() {
  const [table, [scene]] = [one("#table"), shownScenes()];
  const state = scene && (wish ?? (needsBoard() || one("#ending") ? "folded" : "raised"));
  one("[data-stage-title]").textContent = scene?.dataset.scene ?? "";
  one("#fold-stage").setAttribute("aria-expanded", state === "raised");
  if (state === table.dataset.uiStage) return;
  if (state) table.dataset.uiStage = state;
  else delete table.dataset.uiStage;
  emit("staged");
}

function setWish(state) {
  clearTimeout(lingering);
  wish = state;
  draw();
}

when("painted", () => {
  if (!one("#table")) return;
  const now = shownScenes().map((scene) => scene.textContent);
  const isNew = JSON.stringify([now, needsBoard()]) !== scenes;
  scenes = JSON.stringify([now, needsBoard()]);
  if (isNew) setWish(undefined);
  else draw();
});

when("acted", () => {
  const isOver = shownScenes().length && shownScenes().every((each) => "over" in each.dataset);
  clearTimeout(lingering);
  if (isOver && !wish) lingering = setTimeout(setWish, LINGER_MS, "folded");
});

onClick("#fold-stage", () => setWish(isRaised() ? "folded" : "raised"));

/** For whatever is about to be shown on the board. */
export function foldStage() {
  if (isRaised()) setWish("folded");
}

when("tap", foldStage);
