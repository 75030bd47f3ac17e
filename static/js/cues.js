// Acts out moves, line by line. The page already shows the outcome, so nothing waits for this.
// Whatever interrupts it leaves the table as a page that has just loaded would draw it.

import { follow, frameDecision } from "./framing.js";
import { teach } from "./lessons.js";
import { all, copies, emit, onClick, one, prefersReducedMotion, when } from "./page.js";
import { PiecePaths, spot } from "./piece-paths.js";
import { hasNewScene, isRaised, raiseFinishedScene } from "./stage.js";
import {
  addUp,
  beginSuspense,
  endSuspense,
  holdStage,
  showcase,
  showTotals,
  TUMBLE_MS,
  tumble,
} from "./stage-motion.js";

const READING_MS = 1300;
const LINGER_MS = 500;
const LINES_AT_ONCE = 2;
const CAPTION_EM = 3;
const CAPTION_MS = 6000;

const timers = [];
/** The paths of the passage that is being acted out. */
let acting;
/** What the latest passage set in motion, by script or by style. */
let started = [];
let captionTimer;

const later = (delay, action) => timers.push(setTimeout(action, delay));
const eventsOf = (passage) => all("p:not([data-lesson])", passage);
const cuesOf = (line) => JSON.parse(line.dataset.cues ?? "[]");
// A roll or a walk is only the lead-in to the next line, so that one does not wait to be read.
const followsAtOnce = (line, next) =>
  line === line.parentElement.firstElementChild &&
  line.parentElement === next.parentElement &&
  !prefersReducedMotion();
const diceOf = (passage) =>
  eventsOf(passage)
    .flatMap(cuesOf)
    .flatMap(({ dice = [] }) => dice);

/** Two lines of the story if they fit in a small space, and otherwise the later one. */
function showLines(lines) {
  const latest = one("#latest");
  latest.replaceChildren(...copies(lines));
  latest.removeAttribute("data-ui-read");
  clearTimeout(captionTimer);
  captionTimer = setTimeout(() => latest.setAttribute("data-ui-read", ""), CAPTION_MS);
  if (lines.length < 2) return;
  const room = CAPTION_EM * parseFloat(getComputedStyle(latest).fontSize);
  if (latest.offsetHeight > room) latest.firstChild.remove();
}

function setScene(name) {
  one("#table").dataset.uiScene = name;
}

/** The scene in which these dice are seen, if any. */
function sceneOf({ dice = [] }) {
  const scenes = dice.map((id) => document.getElementById(id)?.closest("[data-scene]"));
  return isRaised() && scenes.find(Boolean);
}

/** Schedules one cue, and returns how long it takes. */
function schedule(cue, start, paths, cards) {
  later(start, () => emit("cue", cue));
  if (cue.type === "Showcase") return showcase(cards.shift(), start);
  if (cue.type === "Scene") later(start, () => setScene(cue.name));
  if (cue.type === "Travel") later(start, () => follow(spot(cue.route.at(-1))));
  if (cue.type === "Appear") later(start, () => follow(spot(cue.spot)));
  if (cue.type === "Tumble") later(start, () => emit("rolled", TUMBLE_MS));
  if (prefersReducedMotion()) return 0;
  if (cue.type === "Tumble") return tumble(cue, start);
  if (cue.type === "Travel") return paths.travel(cue, start);
  if (cue.type === "Appear") return paths.appear(cue, start);
  return 0;
}

/** The table's running animations, apart from those that repeat as decoration. */
function motions() {
  const animations = one("#table").getAnimations({ subtree: true });
  return animations.filter(({ effect }) => effect.getTiming().iterations === 1);
}

function stopActing() {
  timers.splice(0).forEach(clearTimeout);
  acting = undefined;
  one("#showcase").replaceChildren();
  one("#table").removeAttribute("data-ui-acting");
  one("#table").removeAttribute("data-ui-narrating");
  setScene("");
  showTotals();
  endSuspense();
}

function showEnd(passage) {
  stopActing();
  for (const motion of motions()) motion.finish();
  showLines(passage ? eventsOf(passage).slice(-LINES_AT_ONCE) : []);
  emit("acted");
}

/** Shows the end of a passage at once, as on a page that has just loaded. */
export function caption(passage) {
  showEnd(passage);
  if (passage) teach(passage);
}

/** Jumps to the end of whatever is being acted out. */
export function finishActing() {
  if (acting) showEnd(one("#story").lastElementChild);
}

function skip() {
  if (!acting) return;
  finishActing();
  frameDecision();
}

/** False if no scene is playing. */
export function skipScene() {
  if (!one("#table").dataset.uiScene) return false;
  skip();
  return true;
}

// Whoever has read a card, or is to move, gets the board back with a tap.
onClick("#showcase > *", (card) => {
  card.remove();
  skipScene();
});

onClick("[data-ui-suspense] :is(#scene, #prompt)", skip);

// A hidden page's timers are slowed, and would fall behind its animations.
document.addEventListener("visibilitychange", skip);
document.addEventListener("htmx:ws:close", skip);
// A move may shift a piece without a line that this page may read.
when("painted", () => acting?.areOutdated() && finishActing());

/**
 * The page has only the latest faces of its dice. So a passage whose dice are rolled again in a later
 * one is told in words alone, as are those before it.
 */
function toldInWords(passages) {
  const dice = passages.map(diceOf);
  const isRolledAgain = (ids, index) =>
    dice.slice(index + 1).some((next) => next.some((id) => ids.includes(id)));
  return passages.slice(0, dice.findLastIndex(isRolledAgain) + 1);
}

/**
 * Returns when they end, when their pieces come to rest, when what is told in words has been read,
 * when the stage may rise, and when the last roll on the stage has been counted.
 */
function schedulePassages(passages, inWords, paths) {
  const lines = passages.flatMap(eventsOf);
  const isInWords = (line) => inWords.includes(line.parentElement);
  const cues = lines.map((line) =>
    cuesOf(line).filter(({ type }) => type !== "Tumble" || !isInWords(line)),
  );
  const cards = passages.flatMap((passage) => all("template", passage));
  let rollToCount = prefersReducedMotion() ? undefined : cues.flat().findLast(sceneOf);
  let [time, lastMotion, narrated, counted, stageRises] = [0, 0, 0, 0, undefined];
  lines.forEach((line, index) => {
    const [start, next] = [time, lines[index + 1]];
    const shown = lines.slice(Math.max(index + 1 - LINES_AT_ONCE, 0), index + 1);
    later(start, () => showLines(shown));
    for (const cue of cues[index]) {
      if (sceneOf(cue)) stageRises ??= Math.max(lastMotion, narrated);
      time += schedule(cue, time, paths, cards);
      if (cue === rollToCount) {
        time += addUp(sceneOf(cue), time, later);
        [counted, rollToCount] = [time, undefined];
      }
      if (cue.type === "Travel" || cue.type === "Appear") lastMotion = time;
    }
    // No other caption is shown until the dice on the stage are counted.
    const isRead = isInWords(line) || (next && !followsAtOnce(line, next) && !rollToCount);
    if (isRead) time = Math.max(time, start + READING_MS);
    if (isInWords(line) && !prefersReducedMotion()) narrated = time;
  });
  return { time, lastMotion, narrated, counted, stageRises: stageRises ?? lastMotion };
}

/** Standing orders can bring several passages at once. Returns how long they take. */
export function actOut(...passages) {
  if (document.hidden) {
    caption(passages.at(-1));
    frameDecision(false);
    return 0;
  }
  stopActing();
  // Transitions that this move's own update starts may run on. One that was cancelled has no time.
  for (const motion of started) {
    if (motion.currentTime !== null) motion.finish();
  }
  passages.forEach(teach);
  raiseFinishedScene();

  const [paths, inWords] = [new PiecePaths(), toldInWords(passages)];
  const { time, lastMotion, narrated, counted, stageRises } = schedulePassages(
    passages,
    inWords,
    paths,
  );
  if (inWords.length) emit("rolls-unshown", passages[0]);
  if (narrated) {
    one("#table").setAttribute("data-ui-narrating", "");
    later(narrated, () => one("#table").removeAttribute("data-ui-narrating"));
  }
  if (isRaised() && stageRises) holdStage(stageRises);
  const revealed = Math.max(counted, hasNewScene() ? stageRises : 0);
  if (revealed) {
    beginSuspense();
    later(revealed, endSuspense);
  }
  one("#table").setAttribute("data-ui-acting", "");
  // Whoever is to move needs the board back before the last line has been read.
  if (one("[data-your-turn]")) later(lastMotion + LINGER_MS, frameDecision);
  later(time, () => {
    acting = undefined;
    one("#table").removeAttribute("data-ui-acting");
    setScene("");
    frameDecision();
    emit("acted");
  });
  // Hidden until then, or it would take the taps that are meant for the board.
  one("#ending")?.animate([{ opacity: 0, visibility: "hidden" }, {}], {
    duration: 400,
    delay: time,
    fill: "backwards",
  });
  // Last, since these make the browser work out its styles.
  paths.play();
  acting = paths;
  started = motions();
  return time;
}
