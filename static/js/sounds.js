// Soft, synthesised sounds. A browser lets a page play them once it has been touched.

import { one, when } from "./page.js";
import { recall } from "./storage.js";

const VOLUME = 0.12;
const SILENCE = 0.0001;
const [C4, E_FLAT4, F4, G4, C5, E5, G5, C6] = [262, 311, 349, 392, 523, 659, 784, 1047];
const DICE_BOUNCES = [0.05, 0.17, 0.27, 0.36, 0.42, 0.47];

let audio;
let endingHeard;

function wake() {
  audio ??= new AudioContext();
  audio.resume();
}

document.addEventListener("click", wake, { capture: true });
document.addEventListener("keydown", wake, { capture: true });

function tone(frequency, delay, seconds, type = "sine") {
  // A suspended context would save its sounds up, and play them all at the next tap.
  if (audio?.state !== "running" || recall("muted")) return;
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { frequency, type });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, start + seconds);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

function tune(notes, beat, seconds) {
  for (const [index, note] of notes.entries()) tone(note, index * beat, seconds);
}

export const chime = () => tune([E5, G5], 0.14, 0.9);

when("rolled", () => {
  if (document.hidden) return;
  for (const delay of DICE_BOUNCES) tone(700 + Math.random() * 900, delay, 0.045, "triangle");
});

// An ending that was there when the page loaded is old news.
when("painted", () => {
  if (endingHeard === undefined || !one("#ending")) endingHeard = Boolean(one("#ending"));
});

when("acted", () => {
  if (endingHeard || !one("#ending")) return;
  endingHeard = true;
  if (one("#ending[data-won]")) tune([C5, E5, G5, C6], 0.15, 1.6);
  else tune([G4, F4, E_FLAT4, C4], 0.32, 1.6);
});
